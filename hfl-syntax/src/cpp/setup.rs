//! What the preprocessor is told before it reads a file.

use std::path::{Path, PathBuf};

use crate::compiler::{ARCH, OS};
use crate::tree::{Tree, parent, tidy};
use crate::{Compiler, SourceFile};

/// GHC's own headers, as far as programs use them. Its platform's macros are always defined.
const GHC_HEADERS: [(&str, &str); 3] = [
    (
        "MachDeps.h",
        "#define WORD_SIZE_IN_BITS 64\n#define SIZEOF_HSINT 8\n#define SIZEOF_HSWORD 8\n\
         #define SIZEOF_VOID_P 8\n",
    ),
    ("ghcconfig.h", "#define SIZEOF_VOID_P 8\n"),
    ("ghcplatform.h", ""),
];

#[derive(Debug)]
pub(crate) struct Setup {
    pub compiler: Compiler,
    /// The packages that have version macros. With `None`, those that come with the compiler.
    pub packages: Option<Vec<(String, Vec<u32>)>>,
    /// GHC's options, of which `-D` and `-U` matter here.
    pub options: Vec<String>,
    pub include_folders: Vec<PathBuf>,
    /// A source is untrusted, and may include only what is inside these folders.
    pub readable: Vec<PathBuf>,
    pub tree: Tree,
}

impl Setup {
    /// For a file that no package file describes, and that lies in `folder` if anywhere.
    pub fn bare(folder: Option<&Path>) -> Self {
        let folders = Vec::from_iter(folder.map(PathBuf::from));
        Self {
            compiler: Compiler::default(),
            packages: None,
            options: Vec::new(),
            include_folders: folders.clone(),
            readable: folders,
            tree: Tree::Disk,
        }
    }

    /// What GHC and cabal define, each as it would follow `#define`.
    pub(super) fn definitions(&self) -> Vec<String> {
        let [major, minor, patch] = self.compiler.version();
        let ghc = major * 100 + minor;
        let mut definitions = vec![
            format!("__GLASGOW_HASKELL__ {ghc}"),
            format!("__GLASGOW_HASKELL_PATCHLEVEL1__ {patch}"),
            format!("__GLASGOW_HASKELL_FULL_VERSION__ {major}.{minor}.{patch}"),
            format!(
                "MIN_VERSION_GLASGOW_HASKELL(a,b,c,d) \
                 ((a)*100+(b) < {ghc} || (a)*100+(b) == {ghc} && \
                 ((c) < {patch} || (c) == {patch} && (d) <= 0))"
            ),
            "__GLASGOW_HASKELL_TH__ 1".into(),
            format!("{OS}_HOST_OS 1"),
            format!("{ARCH}_HOST_ARCH 1"),
        ];
        let packages: Vec<(&str, &[u32])> = match &self.packages {
            Some(packages) => packages.iter().map(|(name, it)| (&name[..], &it[..])).collect(),
            None => self.compiler.libraries().collect(),
        };
        for (name, version) in packages {
            let name = name.replace('-', "_");
            let [x, y, z] = [0, 1, 2].map(|at| version.get(at).copied().unwrap_or(0));
            let dotted = version.iter().map(u32::to_string).collect::<Vec<_>>().join(".");
            definitions.push(format!("VERSION_{name} \"{dotted}\""));
            definitions.push(format!(
                "MIN_VERSION_{name}(a,b,c) \
                 ((a) < {x} || (a) == {x} && ((b) < {y} || (b) == {y} && (c) <= {z}))"
            ));
        }
        definitions
    }

    /// The file that `#include` means by `name` in the file at `includer`.
    pub(super) fn include(&self, name: &str, includer: &Path) -> Option<SourceFile> {
        let folders = self.include_folders.iter().map(PathBuf::as_path);
        let mut paths =
            [parent(includer)].into_iter().chain(folders).map(|it| tidy(&it.join(name)));
        match paths.find(|path| self.readable.iter().any(|it| self.tree.has_within(it, path))) {
            Some(path) => self.tree.read(&path).ok(),
            None => {
                let (_, text) = GHC_HEADERS.iter().find(|(header, _)| *header == name)?;
                Some(SourceFile::new(name, text))
            }
        }
    }
}
