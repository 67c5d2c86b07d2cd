//! Splits a cell into its definitions and statements, with the parser that the kernel uses.

use std::collections::BTreeSet;
use std::panic;

use ra_ap_syntax::ast::{self, AstNode, HasName};
use ra_ap_syntax::{Edition, Parse, SourceFile, SyntaxKind, SyntaxNode};

use crate::text::pattern;

const OPENING: &str = "fn cell() {\n";

pub type Names = BTreeSet<String>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A function or a constant: a copy of it is as good as the original.
    Value,
    Macro,
    /// A type, a trait, a module or a static.
    Item,
    /// Of one name, or with `*` or `_` of none.
    Import,
    Impl,
    Statement,
}

/// Comments and spacing don't count when two are compared.
#[derive(Clone, Debug)]
pub struct Piece {
    pub kind: Kind,
    /// What it defines. A `let` defines variables, and an `impl` its header or its methods.
    pub names: Vec<String>,
    /// Of an `impl`, the type and then the other names in its header. Of `use Enum::*`, the enum.
    pub subjects: Vec<String>,
    /// Of a trait. Code that calls one needs the trait, although it never names it.
    pub methods: Vec<String>,
    pub mentions: Names,
    pub tokens: Vec<String>,
    pub text: String,
    pub is_broken: bool,
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        self.tokens == other.tokens
    }
}

impl Piece {
    fn new(kind: Kind, names: Vec<String>, text: &str, tokens: Vec<String>) -> Self {
        Self {
            kind,
            names,
            subjects: Vec::new(),
            methods: Vec::new(),
            mentions: mentions(&tokens),
            tokens,
            text: text.to_owned(),
            is_broken: false,
        }
    }

    /// A cell with a syntax error, as a failed attempt to define `names`.
    pub fn broken(cell: &str, names: Vec<String>) -> Self {
        let mut piece = Self::new(Kind::Value, names, cell, tokens(cell));
        piece.is_broken = true;
        piece
    }

    pub fn has(&self, token: &str) -> bool {
        self.tokens.iter().any(|own| own == token)
    }

    pub fn defines_any(&self, names: &Names) -> bool {
        self.names.iter().any(|name| names.contains(name))
    }

    /// Of an import, what it imports.
    pub fn path(&self) -> &str {
        let path = self.text.trim_start_matches("use ").trim_end_matches(';');
        path.split(" as ").next().unwrap_or(path)
    }
}

/// The cell's `:` and `!` lines, which the kernel reads up to the first line of Rust, and the Rust.
pub fn split_commands(cell: &str) -> (Vec<&str>, &str) {
    let head = pattern!(r"^(?:(?: *:.*|!.*|//.*|[ \t]*)\n)*(?: *:.*|!.*)").find(cell);
    let (head, rust) = cell.split_at(head.map_or(0, |head| head.end()));
    let commands = head.lines().map(str::trim);
    (commands.filter(|x| x.starts_with(':')).collect(), rust)
}

pub fn pieces(cell: &str) -> Vec<Piece> {
    let source = split_commands(cell).1;
    let wrapped = format!("{OPENING}{source}\n}}");
    let Some(parsed) = parse(&wrapped) else {
        // As a statement, it stays out of every check that it is not the answer to.
        let mut piece = Piece::broken(source, Vec::new());
        piece.kind = Kind::Statement;
        return vec![piece];
    };
    let errors = parsed.errors();
    let errors: Vec<usize> = errors.iter().map(|x| x.range().start().into()).collect();
    let body = parsed
        .syntax_node()
        .descendants()
        .find_map(ast::StmtList::cast);
    let body = body.expect("the opening has a body");
    let mut nodes: Vec<_> = body.syntax().children().collect();
    // These set only lints.
    nodes.retain(|node| node.kind() != SyntaxKind::ATTR);

    let (mut found, limit) = (Vec::new(), OPENING.len() + source.len());
    for (at, node) in nodes.iter().enumerate() {
        let start = usize::from(node.text_range().start()).min(limit);
        let next = nodes.get(at + 1).map(|x| x.text_range().start().into());
        // A brace too many, or too few, shows after the last piece.
        let is_broken = (errors.iter()).any(|&at| start < at && next.is_none_or(|end| at <= end))
            || node.kind() == SyntaxKind::ERROR;
        let end = match is_broken {
            true => next.unwrap_or(limit),
            false => node.text_range().end().into(),
        };
        match ast::Use::cast(node.clone()).and_then(|import| import.use_tree()) {
            Some(tree) if !is_broken => imports(&tree, "", &mut found),
            _ => found.push(Piece {
                is_broken,
                ..piece(node, &wrapped[start..end.min(limit)])
            }),
        }
    }
    found
}

fn piece(node: &SyntaxNode, text: &str) -> Piece {
    use SyntaxKind::*;
    let new = |kind, names, text: &str| Piece::new(kind, names, text, tokens_of(node));
    let name = || {
        Vec::from_iter(
            node.children()
                .find_map(ast::Name::cast)
                .map(|x| x.to_string()),
        )
    };
    match node.kind() {
        FN | CONST => new(Kind::Value, name(), text),
        MACRO_RULES => new(Kind::Macro, name(), text),
        STRUCT | ENUM | UNION | TYPE_ALIAS | MODULE | STATIC | EXTERN_BLOCK | EXTERN_CRATE
        | USE => new(Kind::Item, name(), text),
        TRAIT => Piece {
            methods: members(node),
            ..new(Kind::Item, name(), text)
        },
        IMPL => {
            let block = ast::Impl::cast(node.clone()).expect("it is of that kind");
            let (names, subjects) = outline(&block);
            Piece {
                subjects,
                ..new(Kind::Impl, names, text)
            }
        }
        LET_STMT => {
            let pattern = node.children().find_map(ast::Pat::cast);
            let parts = pattern.iter().flat_map(|x| x.syntax().descendants());
            let names = parts.filter_map(ast::Name::cast).map(|x| x.to_string());
            new(Kind::Statement, names.collect(), text)
        }
        EXPR_STMT => new(Kind::Statement, Vec::new(), text),
        // The kernel borrows a cell's last value in order to show it.
        _ => new(Kind::Statement, Vec::new(), &format!("let _ = &({text});")),
    }
}

/// The functions, constants and types in a trait or an `impl`.
fn members(node: &SyntaxNode) -> Vec<String> {
    let items = node
        .children()
        .filter_map(ast::AssocItemList::cast)
        .flat_map(|x| x.assoc_items());
    let names = items.filter_map(|x| x.syntax().children().find_map(ast::Name::cast));
    names.map(|name| name.to_string()).collect()
}

/// Names that two `impl` blocks share only if they can't both stand, and the block's subjects.
fn outline(block: &ast::Impl) -> (Vec<String>, Vec<String>) {
    let [of, implemented] = [block.self_ty(), block.trait_()].map(|part| {
        let tokens = part.map(|x| tokens_of(x.syntax())).unwrap_or_default();
        let kept = (0..tokens.len()).filter(|&at| !tokens[at..].iter().take(2).any(|x| x == "::"));
        kept.map(|at| tokens[at].clone()).collect::<Vec<_>>()
    });
    let names = if implemented.is_empty() {
        let names = members(block.syntax()).into_iter();
        names
            .map(|name| format!("{}::{name}", of.concat()))
            .collect()
    } else {
        vec![format!("{} for {}", implemented.concat(), of.concat())]
    };
    let subjects = of.into_iter().chain(implemented.into_iter().rev());
    (names, subjects.filter(|x| is_word(x)).collect())
}

/// `a::{b, c as d}` gives `a::b` and `a::c as d`, so that each stands or falls alone.
fn imports(tree: &ast::UseTree, prefix: &str, found: &mut Vec<Piece>) {
    let own = tree.path().map(|path| tokens_of(path.syntax()).concat());
    let parts = [Some(prefix), own.as_deref(), tree.star_token().map(|_| "*")];
    let parts: Vec<_> = parts
        .into_iter()
        .flatten()
        .filter(|x| !x.is_empty())
        .collect();
    let path = parts.join("::");
    if let Some(list) = tree.use_tree_list() {
        return list.use_trees().for_each(|x| imports(&x, &path, found));
    }
    let path = path.trim_end_matches("::self");
    let rename = tree
        .rename()
        .map(|x| x.name().map_or("_".into(), |name| name.to_string()));
    let name = rename.as_deref().or(path.rsplit("::").next());
    let names = name.filter(|name| !["*", "_"].contains(name));
    let text = match &rename {
        Some(name) => format!("use {path} as {name};"),
        None => format!("use {path};"),
    };
    let names = Vec::from_iter(names.map(String::from));
    let mut import = Piece::new(Kind::Import, names, &text, tokens(&text));
    let root = path
        .split("::")
        .take(1)
        .filter(|x| x.starts_with(char::is_uppercase));
    import.subjects = root.map(String::from).collect();
    found.push(import);
}

/// Without comments and spaces.
pub fn tokens(source: &str) -> Vec<String> {
    parse(source).map_or(vec![source.into()], |parsed| {
        tokens_of(&parsed.syntax_node())
    })
}

/// The parser panics at nesting that is many thousands deep.
fn parse(source: &str) -> Option<Parse<SourceFile>> {
    panic::catch_unwind(|| SourceFile::parse(source, Edition::Edition2024)).ok()
}

fn tokens_of(node: &SyntaxNode) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    let tokens = node
        .descendants_with_tokens()
        .filter_map(|x| x.into_token());
    for token in tokens.filter(|token| !token.kind().is_trivia()) {
        match found.last_mut() {
            // In a macro's arguments, the parser leaves these apart.
            Some(last) if [":", "."].contains(&token.text()) && last == token.text() => {
                last.push_str(token.text());
            }
            _ => found.push(token.text().to_owned()),
        }
    }
    found
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphabetic() || first == '_') && !token.contains('"')
}

/// The names that code may refer to: not methods, fields or the rest of a path, but `{name}` in a
/// string.
fn mentions(tokens: &[String]) -> Names {
    let mut names = Names::new();
    for (at, token) in tokens.iter().enumerate() {
        let before = |back| at.checked_sub(back).map_or("", |at| tokens[at].as_str());
        let is_own_path = ["self", "super", "crate"].contains(&before(2));
        if token.contains('"') {
            let blanks = pattern!(r"\{[^{}]*\}").find_iter(token);
            let words = blanks.flat_map(|x| x.as_str().split(['{', '}', ':', '$', '.', '>', '<']));
            names.extend(words.filter(|word| is_word(word)).map(String::from));
        } else if is_word(token) && before(1) != "." && (before(1) != "::" || is_own_path) {
            names.insert(token.clone());
        }
    }
    names
}

/// `source` with `ending` added to each of `names`, in format strings too.
pub fn renamed(source: &str, names: &Names, ending: &str) -> String {
    let tree = SourceFile::parse(&format!("{OPENING}{source}\n}}"), Edition::Edition2024);
    let tokens = tree.syntax_node().descendants_with_tokens();
    let mut text = String::new();
    for token in tokens.filter_map(|x| x.into_token()) {
        let before = text.trim_end();
        let is_member = before.ends_with("::") || before.ends_with('.') && !before.ends_with("..");
        let mut word = token.text().to_owned();
        for name in names {
            if word == *name && !is_member {
                word += ending;
            } else if token.kind() == SyntaxKind::STRING {
                for next in ['}', ':'] {
                    word = word.replace(
                        &format!("{{{name}{next}"),
                        &format!("{{{name}{ending}{next}"),
                    );
                }
            }
        }
        text += &word;
    }
    text[OPENING.len()..text.len() - 1].to_owned()
}
