//! The size of the web download, and what it consists of.

use std::{cmp::Reverse, collections::HashMap, fs};

use anyhow::{Result, ensure};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

use crate::{
    shell::{command, root},
    web,
};

/// Bytes under `gzip -9`: before the first move can be played, and in all.
const BUDGET: (usize, usize) = (3_000_000, 3_500_000);

/// Fails if `dist/` is over its budget.
pub fn check() -> Result<()> {
    let dist = root().join("dist");
    let (mut first, mut all) = (0, 0);
    for name in web::files(&dist)? {
        let output = command("gzip -9 --stdout").arg(dist.join(&name)).output()?;
        ensure!(output.status.success(), "gzip failed on {name}");
        let comes_later = [".txt", "-512.png", "worker.js"].iter().any(|end| name.ends_with(end));
        first += if comes_later { 0 } else { output.stdout.len() };
        all += output.stdout.len();
    }
    println!("under gzip -9: {first} bytes before the first move, {all} in all");
    ensure!(first <= BUDGET.0 && all <= BUDGET.1, "that is over the budget of {BUDGET:?}");
    Ok(())
}

/// Prints the code by crate. It reads the wasm from before wasm-opt, which still has its names.
pub fn by_crate() -> Result<()> {
    let wasm = fs::read(root().join("target/wasm32-unknown-unknown/web/tictactoe.wasm"))?;
    let (mut sizes, mut crates) = (Vec::new(), HashMap::<String, usize>::new());
    for payload in Parser::new(0).parse_all(&wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                sizes.extend(
                    imports
                        .into_imports()
                        .flatten()
                        .filter(|it| matches!(it.ty, TypeRef::Func(_)))
                        .map(|_| 0),
                );
            }
            Payload::CodeSectionEntry(body) => sizes.push(body.as_bytes().len()),
            Payload::DataSection(data) => {
                *crates.entry("(data)".to_owned()).or_default() += data.range().count();
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(names) = section.as_known() else { continue };
                for name in names.flatten() {
                    let Name::Function(functions) = name else { continue };
                    for function in functions.into_iter().flatten() {
                        *crates.entry(crate_of(function.name)).or_default() +=
                            sizes[function.index as usize];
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
    println!(
        "{:6} kB  the rest",
        crates.iter().skip(20).map(|(_, bytes)| bytes).sum::<usize>() / 1000
    );
    Ok(())
}

/// The first crate that a symbol names.
fn crate_of(symbol: &str) -> String {
    let path = format!("{:#}", rustc_demangle::demangle(symbol));
    let before = path.split_once("::").map_or("unnamed", |(before, _)| before);
    before.rsplit(['<', ' ', '&', '[', '(']).next().unwrap_or_default().to_owned()
}
