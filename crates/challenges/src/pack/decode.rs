//! From a file's bytes to its text.

use std::borrow::Cow;

// Not encoding_rs, whose East Asian tables would be a quarter of the engine that a phone downloads.
use yore::code_pages::CP1252;

use super::{Pack, PackError};

/// How xlsx, ods, numbers and docx (all zip), xls and doc, and rtf begin.
const OFFICE_FORMATS: [&[u8]; 3] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"{\\rtf"];
const OTHER_FORMATS: [&[u8]; 1] = [b"%PDF-"];
/// Flat ods, and the "xls" that some programs export, are markup.
const MARKUP: [&str; 4] = ["<?xml", "<html", "<!doctype", "<table"];

/// The text of a file, with `\n` for every line end.
pub(super) fn decode(bytes: &[u8]) -> Result<String, PackError> {
    // Checked before the size: "save as CSV" is the useful advice for a large workbook too.
    if OFFICE_FORMATS.iter().any(|start| bytes.starts_with(start)) {
        return Err(PackError::Spreadsheet);
    }
    if bytes.len() > Pack::MAX_BYTES {
        return Err(PackError::too_large());
    }
    let text = text_of(bytes);
    if text.contains('\0') || OTHER_FORMATS.iter().any(|start| bytes.starts_with(start)) {
        return Err(PackError::NotText);
    }
    // Joined files carry a BOM in the middle, and DOS ended a file with Ctrl-Z.
    let text = text
        .trim_end_matches('\x1A')
        .replace(['\u{FEFF}', '\u{200B}'], "")
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    let start = text.trim_start().chars().take(10).collect::<String>().to_lowercase();
    if MARKUP.iter().any(|tag| start.starts_with(tag)) {
        return Err(PackError::Spreadsheet);
    }
    // The controls from 0x80 are what Windows-1252 makes of the bytes that it does not define.
    let is_damaged = |c| matches!(c, char::REPLACEMENT_CHARACTER | '\u{80}'..='\u{9F}');
    match (1..).zip(text.lines()).find(|(_, line)| line.contains(is_damaged)) {
        Some((line, _)) => Err(PackError::Encoding { line }),
        None => Ok(without_fences(&text)),
    }
}

/// Text copied from a chat comes between lines of backticks. They are emptied, so lines keep their numbers.
fn without_fences(text: &str) -> String {
    let is_fence = |line: &str| {
        line.trim().strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphabetic))
    };
    text.lines().map(|line| if is_fence(line) { "" } else { line }).collect::<Vec<_>>().join("\n")
}

/// By its BOM, or else by its look.
fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        // A stray last byte is damage too.
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
        Cow::Owned(String::from_utf16_lossy(&units.collect::<Vec<_>>()))
    };
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    match bytes {
        [0xEF, 0xBB, 0xBF, ..] => String::from_utf8_lossy(bytes),
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        // In UTF-16, Latin letters have a zero in every other byte.
        _ if zeros_from(1) > bytes.len() / 4 => utf16(u16::from_le_bytes),
        _ if zeros_from(0) > bytes.len() / 4 => utf16(u16::from_be_bytes),
        // UTF-8 with a few stray bytes is reported, since reading it as Windows-1252 would garble the rest.
        _ if good >= bad => String::from_utf8_lossy(bytes),
        _ => CP1252.decode(bytes),
    }
}
