//! The imports, functions and types of a cell, which outlast it in the kernel.

use quote::ToTokens;
use syn::parse::Parser;
use syn::spanned::Spanned;

#[derive(Clone, PartialEq)]
pub struct Item {
    /// A later item with the same name replaces it. An `impl` has the name of the item before it.
    pub name: String,
    pub text: String,
}

/// What is defined once the kernel has run `cell`.
pub fn after(defined: &[Item], cell: &str) -> Vec<Item> {
    let new = of(cell);
    let stays = |old: &&Item| new.iter().all(|item| item.name != old.name);
    let kept = Vec::from_iter(defined.iter().filter(stays).cloned());
    [kept, new].concat()
}

pub fn of(cell: &str) -> Vec<Item> {
    let lines = cell.lines().filter(|line| !line.starts_with(':'));
    let code = Vec::from_iter(lines).join("\n");
    let statements = syn::Block::parse_within.parse_str(&code);
    let mut items: Vec<Item> = Vec::new();
    for statement in statements.unwrap_or_else(|error| panic!("{error} in:\n{cell}")) {
        let syn::Stmt::Item(item) = statement else {
            continue;
        };
        let text = format!("{}\n", &code[item.span().byte_range()]);
        let name = match (&item, items.last()) {
            (syn::Item::Const(item), _) => item.ident.to_string(),
            (syn::Item::Enum(item), _) => item.ident.to_string(),
            (syn::Item::Fn(item), _) => item.sig.ident.to_string(),
            (syn::Item::Mod(item), _) => item.ident.to_string(),
            (syn::Item::Static(item), _) => item.ident.to_string(),
            (syn::Item::Struct(item), _) => item.ident.to_string(),
            (syn::Item::Trait(item), _) => item.ident.to_string(),
            (syn::Item::Type(item), _) => item.ident.to_string(),
            (syn::Item::Impl(_), Some(before)) => before.name.clone(),
            _ => item.to_token_stream().to_string(),
        };
        items.push(Item { name, text });
    }
    items
}

pub fn text<'a>(items: impl IntoIterator<Item = &'a Item>) -> String {
    items.into_iter().map(|item| item.text.as_str()).collect()
}
