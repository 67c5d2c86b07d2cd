//! Writing and renewing the files of an install, which kernels may be reading meanwhile.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::shell::announce;

/// Every file in `folder` and below, in order, as a path from `folder`.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            found.push(path.strip_prefix(folder)?.to_owned());
        }
    }
    Ok(found)
}

/// Copies these paths from one folder to another. Everybody may read a copy, and its owner write.
pub fn copy(from: &Path, names: impl IntoIterator<Item: AsRef<Path>>, to: &Path) -> Result<()> {
    for name in names {
        let (source, copy) = (from.join(&name), to.join(&name));
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(&source, &copy)
            .with_context(|| format!("cannot copy {} to {}", source.display(), copy.display()))?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            let is_program = copy.metadata()?.permissions().mode() & 0o100 != 0;
            let mode = if is_program { 0o755 } else { 0o644 };
            fs::set_permissions(copy, PermissionsExt::from_mode(mode))?;
        }
    }
    Ok(())
}

pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    copy(from, list(from)?, to)
}

/// Replaces a file whole, unless it has this content already.
pub fn update(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    if !holds(path, content.as_ref()) {
        let draft = path.with_extension("part");
        fs::create_dir_all(path.parent().unwrap_or(path))
            .and_then(|()| fs::write(&draft, content))
            .and_then(|()| fs::rename(&draft, path))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

pub(crate) fn holds(path: &Path, content: &[u8]) -> bool {
    fs::read(path).is_ok_and(|found| found == content)
}

/// Runs `install`, unless the file `receipt` says that it has finished with the same `recipe`.
pub fn once(receipt: &Path, recipe: &str, install: impl FnOnce() -> Result<()>) -> Result<()> {
    if !holds(receipt, recipe.as_bytes()) {
        install()?;
    }
    update(receipt, recipe)
}

/// Has `fill` make a folder that then replaces `folder`, unless that is from the same `recipe`.
pub(crate) fn renew(
    folder: &Path,
    recipe: impl Hash,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    once(&folder.join(".recipe"), &digest(recipe), || {
        let draft = folder.with_extension("part");
        remove(&draft);
        fs::create_dir_all(&draft)?;
        fill(&draft)?;
        remove(folder);
        Ok(fs::rename(draft, folder)?)
    })
}

/// Whoever is reading `folder` meets an error, and never takes a part of it for the whole.
pub(crate) fn remove(folder: &Path) {
    let old = folder.with_extension("old");
    // The folder may be missing, or open on Windows. The next run removes what is left.
    _ = fs::remove_dir_all(&old);
    _ = fs::rename(folder, &old).and_then(|()| fs::remove_dir_all(old));
}

pub(crate) fn digest(value: impl Hash) -> String {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(value);
    format!("{hash:016x}")
}

/// Holds an exclusive lock until the result is dropped or the process ends.
pub(crate) fn lock(path: &Path) -> Result<File> {
    let mut options = File::options();
    // Whoever can read the file can hold the lock.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.create(true).append(true).read(true).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            announce("Waiting for another `cargo xtask` to finish setting up");
            file.lock()?;
        }
        outcome => outcome?,
    }
    Ok(file)
}
