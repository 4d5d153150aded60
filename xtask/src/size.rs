//! Measures the size of the web download, and what it consists of.

use std::{cmp::Reverse, collections::HashMap};

use anyhow::{Result, ensure};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

use crate::shell::{command, root};
use crate::{files, web};

/// The budgets are in bytes under `gzip -9`.
const MAX_BEFORE_FIRST_MOVE: usize = 3_000_000;
const MAX_TOTAL: usize = 4_250_000;

/// Fails if `dist/` is over its budget.
pub fn check() -> Result<()> {
    let dist = root().join("dist");
    let mut first = 0;
    let mut total = 0;
    for name in files::list(&dist)? {
        let output = command("gzip -9 --stdout").arg(dist.join(&name)).output()?;
        ensure!(output.status.success(), "gzip failed on {name}");
        let comes_later = name.starts_with(web::LAB)
            || [".txt", "-512.png", "worker.js"].iter().any(|end| name.ends_with(end));
        first += if comes_later { 0 } else { output.stdout.len() };
        total += output.stdout.len();
    }
    println!("under gzip -9: {first} bytes before the first move, {total} in all");
    let is_within_budget = first <= MAX_BEFORE_FIRST_MOVE && total <= MAX_TOTAL;
    ensure!(is_within_budget, "that is over the budget of ({MAX_BEFORE_FIRST_MOVE}, {MAX_TOTAL})");
    Ok(())
}

/// Prints the code by crate. It reads the wasm from before wasm-opt, which still has its names.
pub fn by_crate() -> Result<()> {
    let wasm = web::linked_wasm()?;
    let mut function_sizes = Vec::new();
    let mut crates = HashMap::<String, usize>::new();
    for payload in Parser::new(0).parse_all(&wasm) {
        match payload? {
            // Imported functions take the first indices, and have no code.
            Payload::ImportSection(section) => {
                let types = section.into_imports().flatten().map(|import| import.ty);
                function_sizes = vec![0; types.filter(|ty| matches!(ty, TypeRef::Func(_))).count()];
            }
            Payload::CodeSectionEntry(body) => function_sizes.push(body.as_bytes().len()),
            Payload::DataSection(data) => {
                *crates.entry("(data)".to_owned()).or_default() += data.range().count();
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(names) = section.as_known() else { continue };
                for name in names.flatten() {
                    let Name::Function(functions) = name else { continue };
                    for function in functions.into_iter().flatten() {
                        let size = function_sizes[function.index as usize];
                        *crates.entry(crate_of(function.name)).or_default() += size;
                    }
                }
            }
            _ => {}
        }
    }
    let mut crates: Vec<_> = crates.into_iter().collect();
    crates.sort_by_key(|&(_, bytes)| Reverse(bytes));
    for (name, bytes) in crates.iter().take(20) {
        println!("{:6} kB  {name}", bytes / 1000);
    }
    let rest: usize = crates.iter().skip(20).map(|(_, bytes)| bytes).sum();
    println!("{:6} kB  the rest", rest / 1000);
    Ok(())
}

/// Returns the first crate that a symbol names.
fn crate_of(symbol: &str) -> String {
    let path = format!("{:#}", rustc_demangle::demangle(symbol));
    let before = path.split_once("::").map_or("unnamed", |(before, _)| before);
    before.rsplit(['<', ' ', '&', '[', '(']).next().unwrap_or_default().to_owned()
}
