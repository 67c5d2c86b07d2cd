//! Lists the files of a folder or a zip, and of the archives among them. Nothing is unpacked to
//! the disk, so no name in an archive can lead a write astray.

use std::collections::{HashSet, VecDeque};
use std::fs::{self, File};
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow, bail, ensure};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use crate::text::{pattern, printable};

const MAX_FILES: usize = 20_000;
const MAX_BYTES: u64 = 4 << 30;
const MAX_FILE_BYTES: u64 = 100 << 20;
const MAX_INNER_FILES: usize = 2_000;
const MAX_INNER_BYTES: u64 = 200 << 20;
const MAX_DEPTH: usize = 3;
const DAMAGED: &str = "cannot be unpacked: it is damaged, or has a password";

/// The parts of a path.
pub type Parts = Vec<String>;

#[derive(Clone)]
pub struct Entry {
    pub path: Parts,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Disk(PathBuf),
    Zip(usize),
}

/// All that was handed in. A file is read only when it is asked for.
#[derive(Default)]
pub struct Download {
    pub entries: Vec<Entry>,
    /// The folders at the top, since even an empty one is a student.
    pub folders: Vec<String>,
    zip: Option<Mutex<ZipArchive<File>>>,
}

impl Download {
    pub fn open(source: &Path, ignored: &[PathBuf]) -> Result<Self> {
        let (mut download, shown) = (Self::default(), source.display());
        if source.is_dir() {
            let walked = download.walk(&source.canonicalize()?, Parts::new(), ignored);
            walked.with_context(|| format!("cannot read the folder {shown}"))?;
        } else {
            let file = File::open(source).with_context(|| format!("cannot read {shown}"))?;
            let mut zip = open_zip(file).map_err(|_| {
                anyhow!("{shown} is neither a folder nor a whole zip file: if its download is incomplete, fetch it again")
            })?;
            let members =
                members(&mut zip, MAX_FILES, MAX_BYTES).map_err(|x| anyhow!("{shown} {x}"))?;
            let entry = |(path, at)| Entry {
                path,
                place: Place::Zip(at),
            };
            download.entries = members.into_iter().map(entry).collect();
            download.zip = Some(zip.into());
        }
        Ok(download)
    }

    fn walk(&mut self, here: &Path, path: Parts, ignored: &[PathBuf]) -> Result<()> {
        ensure!(
            self.entries.len() <= MAX_FILES,
            "it holds more than {MAX_FILES} files"
        );
        // Cargo leaves that tag in its `target` folder.
        let is_skipped = ignored.iter().any(|x| x == here) || here.join("CACHEDIR.TAG").exists();
        if !path.is_empty() && is_skipped {
            return Ok(());
        }
        // A link to a folder could lead anywhere, or in a circle.
        match fs::read_dir(here) {
            Ok(inside) if path.len() <= 1 || !here.is_symlink() => {
                self.folders
                    .extend(path.first().filter(|_| path.len() == 1).cloned());
                let mut names: Vec<_> = inside.flatten().map(|x| x.file_name()).collect();
                names.sort();
                for name in names {
                    let path = [&path[..], &[clean(&name.to_string_lossy())]].concat();
                    if !is_litter(&path) {
                        self.walk(&here.join(name), path, ignored)?;
                    }
                }
            }
            Err(error) if path.is_empty() => bail!(error),
            _ => self.entries.push(Entry {
                path,
                place: Place::Disk(here.to_owned()),
            }),
        }
        Ok(())
    }

    /// The entry's content, or that of each file in it; or why it cannot be had.
    pub fn contents(&self, entry: &Entry) -> Vec<(Parts, Result<Vec<u8>>)> {
        let mut waiting = VecDeque::from([(entry.path.clone(), self.read(entry), 0)]);
        let (mut found, mut room) = (Vec::new(), (MAX_INNER_FILES, MAX_INNER_BYTES));
        while let Some((path, content, depth)) = waiting.pop_front() {
            let inner = match &content {
                Ok(bytes) if depth < MAX_DEPTH => unpack(&path, bytes, room),
                _ => Ok(Vec::new()),
            };
            match inner {
                Err(error) => found.push((path, Err(error))),
                Ok(inner) if inner.is_empty() => found.push((path, content)),
                Ok(inner) => {
                    for (name, bytes) in inner {
                        room = (
                            room.0.saturating_sub(1),
                            room.1.saturating_sub(bytes.len() as u64),
                        );
                        waiting.push_back(([path.clone(), name].concat(), Ok(bytes), depth + 1));
                    }
                }
            }
        }
        found
    }

    fn read(&self, entry: &Entry) -> Result<Vec<u8>> {
        match (&entry.place, &self.zip) {
            (Place::Zip(at), Some(zip)) => {
                let mut zip = zip.lock().expect("reading does not panic");
                read(zip.by_index(*at).map_err(|_| anyhow!(DAMAGED))?)
            }
            // Opening a pipe would wait for ever. A link could bring a solution into the feedback.
            (Place::Disk(path), _)
                if path.is_file() && !(entry.path.len() > 1 && path.is_symlink()) =>
            {
                read(File::open(path).context("cannot be read")?)
            }
            _ => bail!("cannot be read: it is a link, a device or a closed folder"),
        }
    }
}

fn read(stream: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)).context("cannot be read")?;
    ensure!(
        bytes.len() as u64 <= MAX_FILE_BYTES,
        "is over {} MB",
        MAX_FILE_BYTES >> 20
    );
    Ok(bytes)
}

/// A zip that is cut short may end in the directory of a zip inside it, which then starts late.
fn open_zip<R: Read + Seek>(stream: R) -> Result<ZipArchive<R>> {
    let zip = ZipArchive::new(stream).ok().filter(|zip| zip.offset() == 0);
    zip.context(DAMAGED)
}

fn members(
    zip: &mut ZipArchive<impl Read + Seek>,
    files: usize,
    bytes: u64,
) -> Result<Vec<(Parts, usize)>> {
    let mut found = Vec::new();
    for at in 0..zip.len() {
        let member = zip.by_index_raw(at).map_err(|_| anyhow!(DAMAGED))?;
        // Finder writes names in UTF-8 without saying so.
        let name = str::from_utf8(member.name_raw()).unwrap_or(member.name());
        found.extend((!member.is_dir()).then(|| (parts(name), (at, member.size()))));
    }
    let found = handed_in(found);
    ensure_room(found.iter().map(|(_, (_, size))| *size), (files, bytes))?;
    Ok(found
        .into_iter()
        .map(|(path, (at, _))| (path, at))
        .collect())
}

/// The files in an archive, or none if this is no archive.
fn unpack(path: &Parts, bytes: &[u8], room: (usize, u64)) -> Result<Vec<(Parts, Vec<u8>)>> {
    let name = path.last().map_or("", String::as_str);
    let is_document = pattern!(r"(?i)\.(docx|xlsx|pptx|od[ts]|pages)$").is_match(name);
    let mut found = Vec::new();
    if bytes.starts_with(b"PK\x03\x04") && !is_document {
        let mut zip = open_zip(Cursor::new(bytes))?;
        for (path, at) in members(&mut zip, room.0, room.1)? {
            found.push((path, read(zip.by_index(at).map_err(|_| anyhow!(DAMAGED))?)?));
            // The sizes in its directory may be false.
            ensure_room(found.iter().map(|x| x.1.len() as u64), room)?;
        }
    } else if bytes.starts_with(b"\x1f\x8b") {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        found.push((parts(stem), read(flate2::read::GzDecoder::new(bytes))?));
    } else if bytes.get(257..262) == Some(b"ustar") {
        for member in tar::Archive::new(bytes).entries()? {
            let member = member.map_err(|_| anyhow!(DAMAGED))?;
            if member.header().entry_type().is_file() {
                found.push((
                    parts(&String::from_utf8_lossy(&member.path_bytes())),
                    read(member)?,
                ));
            }
        }
        found = handed_in(found);
    }
    ensure_room(found.iter().map(|x| x.1.len() as u64), room)?;
    Ok(found)
}

fn ensure_room(
    sizes: impl ExactSizeIterator<Item = u64>,
    (files, bytes): (usize, u64),
) -> Result<()> {
    ensure!(sizes.len() <= files, "holds more than {files} files");
    ensure!(
        sizes.fold(0, u64::saturating_add) <= bytes,
        "unpacks to more than {} MB",
        bytes >> 20
    );
    Ok(())
}

/// Without litter, and without what Cargo has built, which counts against no limit.
fn handed_in<T>(mut files: Vec<(Parts, T)>) -> Vec<(Parts, T)> {
    let built = files
        .iter()
        .filter_map(|(path, _)| match path.split_last()? {
            (name, folder @ [_, ..]) if name == "CACHEDIR.TAG" => Some(folder.to_vec()),
            (name, folder) if name == "Cargo.toml" => Some([folder, &["target".into()]].concat()),
            _ => None,
        });
    let built: HashSet<Parts> = built.collect();
    let is_built = |path: &Parts| (0..path.len()).any(|depth| built.contains(&path[..depth]));
    files.retain(|(path, _)| !path.is_empty() && !is_litter(path) && !is_built(path));
    files
}

/// What systems and editors leave behind.
fn is_litter(path: &[String]) -> bool {
    let litter = pattern!(
        r"(?ix)^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|~\$.*|\.~.*|.*:Zone\.Identifier
        |\.git|\.vscode|\.idea|\.Trash.*|__pycache__|evcxr\.toml)$"
    );
    path.iter().any(|part| litter.is_match(part))
}

fn parts(name: &str) -> Parts {
    let parts = name
        .split(['/', '\\'])
        .filter(|x| !x.trim_matches('.').is_empty());
    parts.map(clean).collect()
}

/// macOS stores an accent apart from its letter.
fn clean(name: &str) -> String {
    printable(name).nfc().collect()
}
