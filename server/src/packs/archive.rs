//! The zip file that an xlsx or an ods is.

use std::io::{Cursor, Read};

use super::error::BadPack;

/// The most that all of its parts may unpack to, in bytes.
const LARGEST_UNPACKED: usize = 32 << 20;
const MOST_PARTS: usize = 1000;

pub enum Archive {
    Xlsx,
    /// With the XML of its sheets.
    Ods(Vec<u8>),
}

impl Archive {
    /// `None` if `file` is no zip. Every part is unpacked to measure it, because the sizes that a zip states can be false.
    pub fn open(file: &[u8]) -> Result<Option<Self>, BadPack> {
        if !file.starts_with(b"PK\x03\x04") {
            return Ok(None);
        }
        let mut zip = zip::ZipArchive::new(Cursor::new(file)).map_err(BadPack::damaged)?;
        if zip.len() > MOST_PARTS {
            return Err(BadPack::whole(format!("it unpacks to more than {MOST_PARTS} files")));
        }
        let (content, mut room, mut archive) = (zip.index_for_name("content.xml"), LARGEST_UNPACKED, Self::Xlsx);
        for index in 0..zip.len() {
            let (part, mut bytes) = (zip.by_index(index).map_err(BadPack::damaged)?, Vec::new());
            part.take(room as u64 + 1).read_to_end(&mut bytes).map_err(BadPack::damaged)?;
            let too_large = || BadPack::whole(format!("it unpacks to more than {} MiB", LARGEST_UNPACKED >> 20));
            room = room.checked_sub(bytes.len()).ok_or_else(too_large)?;
            if content == Some(index) {
                archive = Self::Ods(bytes);
            }
        }
        Ok(Some(archive))
    }
}
