use std::fs;

use tempfile::TempDir;

use super::*;

/// A folder that holds `secret.txt` and a package with `data/input.txt`.
fn package() -> (TempDir, Host) {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("package/data")).unwrap();
    fs::write(folder.path().join("package/data/input.txt"), "λ one\ntwo").unwrap();
    fs::write(folder.path().join("secret.txt"), "secret").unwrap();
    let host = Host::sandbox(Some(&folder.path().join("package")));
    (folder, host)
}

fn read(host: &mut Host, path: &str) -> Result<String, ErrorKind> {
    let handle = host.open(path, OpenMode::Read).map_err(|error| error.kind)?;
    let mut text = String::new();
    while host.find(handle).is_some() {
        text += &host.get_chunk(handle).map_err(|error| error.kind)?;
    }
    Ok(text)
}

fn put(host: &mut Host, handle: i64, text: &str) -> HostResult<()> {
    text.chars().try_for_each(|character| host.writer(handle)?.put_char(character.into()))
}

fn write(host: &mut Host, path: &str, mode: OpenMode, text: &str) -> Result<(), ErrorKind> {
    let written =
        host.open(path, mode).and_then(|handle| put(host, handle, text).and(host.close(handle)));
    written.map_err(|error| error.kind)
}

#[test]
fn folders_change_in_memory_only() {
    let (folder, mut host) = package();
    host.make_folder("data/new").unwrap();
    host.rename("data/input.txt", "data/new/moved.txt").unwrap();
    host.rename("data", "other").unwrap();
    assert_eq!(host.list_folder(".").unwrap(), ["other"]);
    assert_eq!(read(&mut host, "other/new/moved.txt").as_deref(), Ok("λ one\ntwo"));
    host.make_folder("data").unwrap();
    assert_eq!(read(&mut host, "data/input.txt"), Err(ErrorKind::NoSuchThing));
    assert!(folder.path().join("package/data/input.txt").exists());
    assert!(!folder.path().join("package/other").exists());
}

#[test]
fn folders_outside_the_package_show_nothing() {
    let (folder, mut host) = package();
    host.change_folder("..").unwrap();
    assert_eq!(host.list_folder(".").unwrap_err().kind, ErrorKind::PermissionDenied);
    assert_eq!(host.kind("secret.txt"), folders::Kind::Missing);
    assert_eq!(host.remove_file("secret.txt").unwrap_err().kind, ErrorKind::PermissionDenied);
    assert!(host.rename("secret.txt", "package/stolen.txt").is_err());
    assert!(folder.path().join("secret.txt").exists());
}

#[test]
fn reads_inside_the_package() {
    let (_folder, mut host) = package();
    for path in ["data/input.txt", "./data/../data//input.txt", "../package/data/input.txt"] {
        assert_eq!(read(&mut host, path).as_deref(), Ok("λ one\ntwo"), "{path}");
    }
    assert_eq!(read(&mut host, "absent"), Err(ErrorKind::NoSuchThing));
    assert_eq!(read(&mut host, "data"), Err(ErrorKind::InappropriateType));
    assert_eq!(read(&mut host, "data/input.txt/more"), Err(ErrorKind::InappropriateType));
}

#[test]
fn a_file_outside_is_refused_whether_or_not_it_exists() {
    let (folder, mut host) = package();
    fs::create_dir(folder.path().join("package2")).unwrap();
    fs::write(folder.path().join("package2/near.txt"), "secret").unwrap();
    let absolute = folder.path().canonicalize().unwrap().join("secret.txt");
    for path in [
        "../secret.txt",
        "../absent",
        "data/../../secret.txt",
        "../package2/near.txt",
        absolute.to_str().unwrap(),
    ] {
        assert_eq!(read(&mut host, path), Err(ErrorKind::PermissionDenied), "{path}");
    }
    assert_eq!(read(&mut Host::default(), absolute.to_str().unwrap()), Err(ErrorKind::NoSuchThing));
}

#[cfg(unix)]
#[test]
fn links_lead_only_inside() {
    let (folder, mut host) = package();
    let link = |target: &Path, name| {
        std::os::unix::fs::symlink(target, folder.path().join("package").join(name))
    };
    link(Path::new("data/input.txt"), "inside").unwrap();
    link(Path::new("../secret.txt"), "relative").unwrap();
    link(&folder.path().join("secret.txt"), "absolute").unwrap();
    link(Path::new("relative"), "chain").unwrap();
    link(Path::new(".."), "up").unwrap();
    link(Path::new("../absent"), "dangling").unwrap();
    link(Path::new("cycle"), "cycle").unwrap();

    assert_eq!(read(&mut host, "inside").as_deref(), Ok("λ one\ntwo"));
    for path in
        ["relative", "absolute", "chain", "up/secret.txt", "up/package/relative", "dangling"]
    {
        assert_eq!(read(&mut host, path), Err(ErrorKind::PermissionDenied), "{path}");
    }
    assert_eq!(read(&mut host, "cycle"), Err(ErrorKind::InvalidArgument));

    write(&mut host, "relative", OpenMode::Append, "mine").unwrap();
    assert_eq!(read(&mut host, "relative").as_deref(), Ok("mine"));
    assert_eq!(fs::read_to_string(folder.path().join("secret.txt")).unwrap(), "secret");
}

#[test]
fn writes_stay_in_memory() {
    let (folder, mut host) = package();
    write(&mut host, "data/input.txt", OpenMode::Append, "!").unwrap();
    write(&mut host, "new.txt", OpenMode::Write, "new").unwrap();
    write(&mut host, "../secret.txt", OpenMode::ReadWrite, "x").unwrap();
    host.flush();

    assert_eq!(read(&mut host, "data/input.txt").as_deref(), Ok("λ one\ntwo!"));
    assert_eq!(read(&mut host, "new.txt").as_deref(), Ok("new"));
    assert_eq!(read(&mut host, "../secret.txt").as_deref(), Ok("x"));
    assert_eq!(
        write(&mut host, "absent/new.txt", OpenMode::Write, ""),
        Err(ErrorKind::NoSuchThing)
    );

    assert_eq!(
        fs::read_to_string(folder.path().join("package/data/input.txt")).unwrap(),
        "λ one\ntwo"
    );
    assert_eq!(fs::read_to_string(folder.path().join("secret.txt")).unwrap(), "secret");
    assert!(!folder.path().join("package/new.txt").exists());
}

#[test]
fn a_clone_is_a_separate_world() {
    let mut host = Host::default().with_input("a\nb\n");
    write(&mut host, "notes", OpenMode::Write, "before").unwrap();
    let mut saved = host.clone();
    write(&mut host, "notes", OpenMode::Append, " after").unwrap();
    put(&mut host, STDOUT, "shown").unwrap();
    assert_eq!(host.reader(STDIN).unwrap().get_line().unwrap(), "a");

    assert_eq!(read(&mut saved, "notes").as_deref(), Ok("before"));
    assert_eq!((&*saved.output(), &*host.output()), ("", "shown"));
    assert_eq!(saved.reader(STDIN).unwrap().get_line().unwrap(), "a");
}

#[test]
fn output_and_files_are_bounded() {
    let mut host = Host::default();
    put(&mut host, STDERR, &"x".repeat(2 << 20)).unwrap();
    assert_eq!(host.errors().len(), 1 << 20);

    let handle = host.open("large", OpenMode::Write).unwrap();
    assert_eq!(
        host.writer(handle).unwrap().resize(1 << 40).unwrap_err().kind,
        ErrorKind::ResourceExhausted
    );
    host.writer(handle).unwrap().seek(SeekFrom::Start(u64::MAX)).unwrap();
    put(&mut host, handle, "x").unwrap();
    assert_eq!(host.close(handle).unwrap_err().kind, ErrorKind::ResourceExhausted);

    let refusal = (0..=OPEN_LIMIT).find_map(|_| host.open("large", OpenMode::Read).err());
    assert_eq!(refusal.map(|error| error.kind), Some(ErrorKind::ResourceExhausted));
}

#[test]
fn only_the_system_has_an_environment() {
    assert_eq!(Host::default().environment(), []);
    assert!(
        Host::system("main", Vec::new())
            .environment()
            .iter()
            .any(|(name, _)| name == "CARGO_PKG_NAME")
    );
}

#[test]
fn the_system_writes_to_disk_but_spares_a_file_being_read() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("scores.txt");
    let (path, mut host) = (file.to_str().unwrap(), Host::system("main", Vec::new()));
    write(&mut host, path, OpenMode::Write, "é\n").unwrap();
    write(&mut host, path, OpenMode::Append, "2").unwrap();
    host.open(path, OpenMode::Read).unwrap();
    assert_eq!(write(&mut host, path, OpenMode::Write, ""), Err(ErrorKind::ResourceBusy));
    assert_eq!(fs::read_to_string(&file).unwrap(), "é\n2");
}
