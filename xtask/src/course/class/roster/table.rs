//! A table in a CSV file, which remembers where each cell is, so that one can be changed and every
//! other byte kept.

use std::{collections::BTreeMap, ops::Range};

use anyhow::{Result, ensure};
use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Moodle exports with any of these between the cells, and Blackboard with a comma or a tab.
const DELIMITERS: [u8; 4] = *b",\t;:";

pub struct Table {
    pub rows: Vec<Vec<Cell>>,
    /// The byte-order mark that the file starts with, if any.
    mark: Vec<u8>,
    encoding: &'static Encoding,
    /// The rest of the file. UTF-16 has been turned into UTF-8, and anything else is as it was.
    bytes: Vec<u8>,
}

pub struct Cell {
    pub text: String,
    /// The cell's place in the table's bytes, with its quotation marks.
    span: Range<usize>,
}

/// A cell's row and column, each counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellIndex {
    pub row: usize,
    pub column: usize,
}

impl Table {
    pub fn parse(file: &[u8]) -> Result<Self> {
        let (encoding, mark_length) = Encoding::for_bom(file).unwrap_or((UTF_8, 0));
        let (mark, rest) = file.split_at(mark_length);
        let bytes = if encoding == UTF_8 {
            rest.to_vec()
        } else {
            encoding.decode_without_bom_handling(rest).0.into_owned().into_bytes()
        };
        ensure!(!bytes.contains(&0), "it is not a CSV file. Export it as CSV, and not for Excel");
        // No course system has a delimiter in its first heading.
        let delimiter = bytes.iter().copied().find(|byte| DELIMITERS.contains(byte));
        let rows = read_rows(&bytes, delimiter.unwrap_or(b','));
        Ok(Self { rows, mark: mark.to_vec(), encoding, bytes })
    }

    /// Returns whether some characters could not be read, because the file is in an older encoding.
    pub fn is_garbled(&self) -> bool {
        str::from_utf8(&self.bytes).is_err()
    }

    pub fn cell(&self, index: CellIndex) -> Option<&Cell> {
        self.rows.get(index.row)?.get(index.column)
    }

    /// Returns the file with `numbers` in place of some cells. A cell that was quoted stays quoted.
    pub fn with_numbers(&self, numbers: &BTreeMap<CellIndex, usize>) -> Vec<u8> {
        let mut bytes = self.bytes.clone();
        // Going backwards keeps the spans of the cells that are still to come.
        for (&index, number) in numbers.iter().rev() {
            let Some(Cell { span, .. }) = self.cell(index) else { continue };
            let quote = if self.bytes[span.clone()].starts_with(b"\"") { "\"" } else { "" };
            bytes.splice(span.clone(), format!("{quote}{number}{quote}").into_bytes());
        }
        let text = String::from_utf8_lossy(&bytes);
        let encoded = if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            bytes
        };
        [self.mark.clone(), encoded].concat()
    }
}

fn read_rows(bytes: &[u8], delimiter: u8) -> Vec<Vec<Cell>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut rows = Vec::new();
    let mut row = Vec::new();
    // The current cell's text is collected here. No cell is longer than the file.
    let mut text = vec![0; bytes.len() + 1];
    let mut text_length = 0;
    let mut cell_start = 0;
    let mut position = 0;
    loop {
        let (outcome, read, written) =
            reader.read_field(&bytes[position..], &mut text[text_length..]);
        // A finished cell's last byte is its delimiter or its line break, unless the file has ended.
        let cell_end = position + read.saturating_sub(1);
        position += read;
        text_length += written;
        match outcome {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::OutputFull | ReadFieldResult::End => return rows,
            ReadFieldResult::Field { record_end } => {
                let text = String::from_utf8_lossy(&text[..text_length]).trim().to_owned();
                row.push(Cell { text, span: cell_start..cell_end });
                text_length = 0;
                cell_start = position;
                if record_end {
                    rows.push(std::mem::take(&mut row));
                }
            }
        }
    }
}
