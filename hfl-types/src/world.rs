//! Every module, type, class and value checked so far.

use hfl_syntax::Name;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::table::Changes;
use crate::{
    Class, ClassId, Con, ConId, Global, GlobalId, Instance, InstanceId, Module, ModuleId, Names,
    Predicate, Table, TyCon, TyConId, Value, known,
};

/// The tables of every entity, the libraries' and the user's alike.
///
/// A clone shares all rows with its original, so each program starts from a
/// clone of the libraries' world and adds its own.
#[derive(Clone)]
pub struct World {
    pub(crate) modules: Table<Module>,
    pub(crate) globals: Table<Global>,
    pub(crate) cons: Table<Con>,
    pub(crate) tycons: Table<TyCon>,
    pub(crate) classes: Table<Class>,
    pub(crate) instances: Table<Instance>,
    /// One row for each class.
    pub(crate) instance_index: Table<InstanceIndex>,
    /// One row: whether each module is bundled, known without decoding its exports.
    bundled: Table<Vec<bool>>,
    /// Two rows: the libraries' modules by name, and the user's.
    pub(crate) directories: Table<FxHashMap<Name, ModuleId>>,
}

/// All that a [`World`] has gained since it was opened from an image.
#[derive(Serialize, Deserialize)]
pub struct WorldChanges {
    modules: Changes<Module>,
    globals: Changes<Global>,
    cons: Changes<Con>,
    tycons: Changes<TyCon>,
    classes: Changes<Class>,
    instances: Changes<Instance>,
    instance_index: Changes<InstanceIndex>,
    bundled: Changes<Vec<bool>>,
    directories: Changes<FxHashMap<Name, ModuleId>>,
}

/// The instances of one class, by the constructor of their last argument.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct InstanceIndex(FxHashMap<Option<TyConId>, Vec<InstanceId>>);

const LIBRARIES: usize = 0;
const USER: usize = 1;

impl World {
    /// A world with no rows at all, not even the wired-in ones.
    pub(crate) fn blank() -> World {
        World {
            modules: Table::default(),
            globals: Table::default(),
            cons: Table::default(),
            tycons: Table::default(),
            classes: Table::default(),
            instances: Table::default(),
            instance_index: Table::default(),
            bundled: [Vec::new()].into_iter().collect(),
            directories: [LIBRARIES, USER].into_iter().map(|_| FxHashMap::default()).collect(),
        }
    }

    /// The bytes that [`from_image`](Self::from_image) opens. Only the same build can read them.
    pub fn to_image(&self) -> Vec<u8> {
        let mut image = Vec::new();
        self.modules.write(&mut image);
        self.globals.write(&mut image);
        self.cons.write(&mut image);
        self.tycons.write(&mut image);
        self.classes.write(&mut image);
        self.instances.write(&mut image);
        self.instance_index.write(&mut image);
        self.bundled.write(&mut image);
        self.directories.write(&mut image);
        image
    }

    /// Opens an image without decoding any of its rows.
    pub fn from_image(mut image: &'static [u8]) -> World {
        let image = &mut image;
        World {
            modules: Table::open(image),
            globals: Table::open(image),
            cons: Table::open(image),
            tycons: Table::open(image),
            classes: Table::open(image),
            instances: Table::open(image),
            instance_index: Table::open(image),
            bundled: Table::open(image),
            directories: Table::open(image),
        }
    }

    /// How it differs from its image.
    pub fn changes(&self) -> WorldChanges {
        let World {
            modules,
            globals,
            cons,
            tycons,
            classes,
            instances,
            instance_index,
            bundled,
            directories,
        } = self;
        WorldChanges {
            modules: modules.changes(),
            globals: globals.changes(),
            cons: cons.changes(),
            tycons: tycons.changes(),
            classes: classes.changes(),
            instances: instances.changes(),
            instance_index: instance_index.changes(),
            bundled: bundled.changes(),
            directories: directories.changes(),
        }
    }

    /// Becomes the world, opened from the same image, that gave these changes.
    pub fn restore(&mut self, changes: WorldChanges) {
        self.modules.restore(changes.modules);
        self.globals.restore(changes.globals);
        self.cons.restore(changes.cons);
        self.tycons.restore(changes.tycons);
        self.classes.restore(changes.classes);
        self.instances.restore(changes.instances);
        self.instance_index.restore(changes.instance_index);
        self.bundled.restore(changes.bundled);
        self.directories.restore(changes.directories);
    }

    /// The module with this id.
    pub fn module(&self, id: ModuleId) -> &Module {
        self.modules.get(id.index())
    }

    /// The top-level value with this id.
    pub fn global(&self, id: GlobalId) -> &Global {
        self.globals.get(id.index())
    }

    /// The constructor with this id.
    pub fn con(&self, id: ConId) -> &Con {
        self.cons.get(id.index())
    }

    /// The data type, synonym or class name with this id. All promoted constructors share one row.
    pub fn tycon(&self, id: TyConId) -> &TyCon {
        self.tycons.get(if id.has_row() { id } else { known::LITERAL }.index())
    }

    /// The class with this id.
    pub fn class(&self, id: ClassId) -> &Class {
        self.classes.get(id.index())
    }

    /// The instance with this id.
    pub fn instance(&self, id: InstanceId) -> &Instance {
        self.instances.get(id.index())
    }

    /// How many top-level values there are; their ids are below this.
    pub fn global_count(&self) -> usize {
        self.globals.len()
    }

    /// How many constructors there are; their ids are below this.
    pub fn con_count(&self) -> usize {
        self.cons.len()
    }

    /// The module that the user imports by this name: their own, or else a library's.
    pub fn find_module(&self, name: &str) -> Option<ModuleId> {
        self.directories.get(USER).get(name).copied().or_else(|| self.library_module(name))
    }

    /// Says which module an import of `name` means from now on. With `None`, it is the bundled one.
    pub fn select_module(&mut self, name: &Name, module: Option<ModuleId>) {
        if self.directories.get(USER).get(name) != module.as_ref() {
            let directory = self.directories.get_mut(USER);
            directory.remove(name);
            directory.extend(module.map(|module| (name.clone(), module)));
        }
    }

    /// The bundled module of this name.
    pub fn library_module(&self, name: &str) -> Option<ModuleId> {
        self.directories.get(LIBRARIES).get(name).copied()
    }

    /// The names of the bundled modules, internal ones included, in no order.
    pub fn library_names(&self) -> impl Iterator<Item = &Name> {
        self.directories.get(LIBRARIES).keys()
    }

    /// The variable that a bundled module exports under this name.
    pub fn library_global(&self, module: &str, name: &str) -> Option<GlobalId> {
        match self.module(self.library_module(module)?).exports.values.get(name)? {
            Value::Global(global) => Some(*global),
            Value::Con(_) => None,
        }
    }

    /// The instances of a class whose last argument applies `head`, or is a variable if that is `None`.
    pub fn instances_at(&self, class: ClassId, head: Option<TyConId>) -> &[InstanceId] {
        self.instance_index.get(class.index()).0.get(&head).map_or(&[], Vec::as_slice)
    }

    /// Every instance of a class, in no order.
    pub fn instances_of(&self, class: ClassId) -> impl Iterator<Item = InstanceId> {
        self.instance_index.get(class.index()).0.values().flatten().copied()
    }

    /// The name of a class.
    pub fn class_name(&self, class: ClassId) -> &Name {
        &self.tycon(self.class(class).tycon).name
    }

    /// The name of a type, a class or a promoted constructor.
    pub fn type_name(&self, tycon: TyConId) -> &Name {
        tycon.as_promoted().map_or_else(|| &self.tycon(tycon).name, |con| &self.con(con).name)
    }

    /// The name of a variable or constructor.
    pub fn value_name(&self, value: Value) -> &Name {
        match value {
            Value::Global(global) => &self.global(global).name,
            Value::Con(con) => &self.con(con).name,
        }
    }

    /// Whether a module is bundled. This is cheaper than reading its row.
    pub fn is_library(&self, module: ModuleId) -> bool {
        self.bundled.get(0)[module.index()]
    }

    pub(crate) fn add_module(&mut self, module: Module) -> ModuleId {
        self.bundled.get_mut(0).push(module.library);
        ModuleId(self.modules.push(module))
    }

    pub(crate) fn add_class(&mut self, class: Class) -> ClassId {
        self.instance_index.push(InstanceIndex::default());
        ClassId(self.classes.push(class))
    }

    pub(crate) fn add_instance(&mut self, instance: Instance) -> InstanceId {
        let Predicate { class, arguments } = &instance.head;
        let index = self.instance_index.get_mut(class.index());
        let instances = index.0.entry(arguments.last().and_then(|last| last.head())).or_default();
        let id = InstanceId(self.instances.push(instance));
        instances.push(id);
        id
    }

    /// Keeps an instance from whatever is checked from now on.
    pub fn withdraw_instance(&mut self, id: InstanceId) {
        let class = self.instance(id).head.class;
        let index = self.instance_index.get_mut(class.index());
        index.0.values_mut().for_each(|instances| instances.retain(|&other| other != id));
    }

    /// Lets later modules import this one.
    pub(crate) fn publish(&mut self, id: ModuleId, exports: Names, gaps: crate::Gaps) {
        let module = self.modules.get_mut(id.index());
        (module.exports, module.gaps) = (exports, gaps);
        let directory = if module.library { LIBRARIES } else { USER };
        self.directories.get_mut(directory).insert(module.name.clone(), id);
    }
}
