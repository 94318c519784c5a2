use super::*;

fn locate(package: &Path, value: Option<&str>) -> Source {
    let lookup = |name: &str| value.filter(|_| name == "BANK").map(OsString::from);
    Source::locate(package, "usual.txt", Some("BANK".to_owned()), lookup)
}

#[test]
fn a_variable_that_is_set_and_not_empty_names_the_file() {
    let package = tempfile::tempdir().unwrap();
    fs::write(package.path().join("usual.txt"), "usual").unwrap();
    let other = package.path().join("other.txt");
    fs::write(&other, "other").unwrap();
    for (value, expected) in [
        (None, "usual"),
        (Some(""), "usual"),
        (Some("other.txt"), "other"),
        (other.to_str(), "other"),
    ] {
        assert_eq!(locate(package.path(), value).read().unwrap(), expected.as_bytes());
    }
}

#[test]
fn a_missing_file_names_the_traps_and_a_near_miss() {
    let package = tempfile::tempdir().unwrap();
    fs::write(package.path().join("Mine.txt.txt"), "").unwrap();
    let message = locate(package.path(), Some("mine.txt")).read().unwrap_err();
    assert!(message.starts_with("the phrase bank mine.txt (from BANK) was not found\n"));
    let looked_for = package.path().join("mine.txt");
    for part in
        [looked_for.to_str().unwrap(), "not at the current folder", "--force", "Mine.txt.txt"]
    {
        assert!(message.contains(part), "{part} is not in {message}");
    }
}

#[test]
fn the_size_limit_is_16_mebibytes() {
    let package = tempfile::tempdir().unwrap();
    let file = File::create(package.path().join("usual.txt")).unwrap();
    file.set_len(16 << 20).unwrap();
    assert_eq!(locate(package.path(), None).read().unwrap().len(), 16 << 20);
    file.set_len((16 << 20) + 1).unwrap();
    assert_eq!(
        locate(package.path(), None).read().unwrap_err(),
        "the phrase bank usual.txt is larger than the limit of 16 MiB\n\
         Check that it is the right file. If it is, split it into smaller banks."
    );
}

#[test]
fn a_folder_is_called_what_it_is() {
    let package = tempfile::tempdir().unwrap();
    fs::create_dir(package.path().join("usual.txt")).unwrap();
    assert_eq!(
        locate(package.path(), None).read().unwrap_err(),
        "the phrase bank usual.txt is a folder, not a file\n\
         Name the text file that holds the phrases."
    );
}

#[cfg(unix)]
#[test]
fn a_pipe_or_a_device_is_refused_without_being_opened() {
    let package = tempfile::tempdir().unwrap();
    let made = std::process::Command::new("mkfifo").arg(package.path().join("pipe")).status();
    assert!(made.unwrap().success());
    for name in ["pipe", "/dev/zero"] {
        let message = locate(package.path(), Some(name)).read().unwrap_err();
        assert!(message.contains("not a regular file"), "{message}");
    }
}

#[cfg(unix)]
#[test]
fn a_garbled_path_is_refused_and_shown_escaped() {
    use std::os::unix::ffi::OsStringExt;
    let lookup = |_: &str| Some(OsString::from_vec(b"\xff\x1b.txt".to_vec()));
    let source = Source::locate(Path::new("/"), "usual.txt", Some("BANK".to_owned()), lookup);
    let message = source.full_path().unwrap_err();
    assert!(message.contains("\u{FFFD}<U+001B>.txt (from BANK) has a path that is not valid"));
}
