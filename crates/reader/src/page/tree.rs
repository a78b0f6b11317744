//! A page's tree of elements, as html5ever builds it, with each text's place in the file.

use std::borrow::Cow;
use std::cell::{Cell, Ref, RefCell};
use std::ops::Range;

use html5ever::tendril::{StrTendril, TendrilSink};
use html5ever::tree_builder::{ElementFlags, NodeOrText, QuirksMode, TreeSink};
use html5ever::{Attribute, ParseOpts, QualName, local_name, ns};

use super::pieces::{Kind, pieces};
use crate::excerpt::Excerpt;
use crate::problem::Problem;

/// The parser's work for each tag grows with the depth.
const DEEPEST: usize = 2000;
/// Formatting that is never closed is made again in each paragraph.
const MOST_NODES: usize = 2_000_000;

pub enum Content {
    Element {
        name: QualName,
        attributes: Vec<Attribute>,
    },
    Text(Excerpt),
    Other,
}

pub struct Node {
    pub content: Content,
    pub children: Vec<usize>,
    parent: Option<usize>,
    depth: usize,
}

/// The parser tells no places. So it is fed a piece at a time, and the text that it then gives is
/// looked for in what it has just been fed.
struct Builder<'a> {
    page: &'a str,
    /// Of the page in its file.
    offset: usize,
    nodes: RefCell<Vec<Node>>,
    /// The part of the page that has been fed, and has not come out as text.
    unread: RefCell<Range<usize>>,
    /// A reference such as `&lt;`, which the parser holds back until it sees what follows.
    reference: Cell<Option<(usize, usize)>>,
    deepest: Cell<usize>,
}

/// The first node is the document.
pub fn parse(page: &str, offset: usize) -> Result<Vec<Node>, Problem> {
    let builder = Builder {
        page,
        offset,
        nodes: RefCell::default(),
        unread: RefCell::default(),
        reference: Cell::default(),
        deepest: Cell::default(),
    };
    builder.add(Content::Other);
    let mut parser = html5ever::parse_document(builder, ParseOpts::default());
    for (kind, part) in pieces(page) {
        let builder = &parser.tokenizer.sink.sink;
        builder.unread.replace(part.clone());
        let earlier = builder.reference.get();
        let own = (kind != Kind::Plain).then_some((part.start, part.end));
        builder.reference.set(earlier.or(own));
        let text = match kind {
            Kind::BareLessThan => "&lt;",
            _ => &page[part],
        };
        for up_to_tag in text.split_inclusive('>') {
            parser.process(up_to_tag.into());
            let builder = &parser.tokenizer.sink.sink;
            if builder.deepest.get() > DEEPEST || builder.nodes.borrow().len() > MOST_NODES {
                return Err(Problem::PageTooDeep(DEEPEST));
            }
        }
        let reference = &parser.tokenizer.sink.sink.reference;
        if earlier.is_some() {
            reference.set(own);
        }
    }
    Ok(parser.finish())
}

impl Builder<'_> {
    fn add(&self, content: Content) -> usize {
        let mut nodes = self.nodes.borrow_mut();
        nodes.push(Node {
            content,
            children: Vec::new(),
            parent: None,
            depth: 0,
        });
        nodes.len() - 1
    }

    fn locate(&self, text: &str) -> Excerpt {
        let in_file = |start: usize, end: usize| self.offset + start..self.offset + end;
        if let Some((start, end)) = self.reference.take() {
            return Excerpt::standing_for(text, in_file(start, end));
        }
        let mut unread = self.unread.borrow_mut();
        let start = unread.start;
        if self.page[unread.clone()].starts_with(text) {
            unread.start += text.len();
            return Excerpt::copy(text, self.offset + start);
        }
        Excerpt::standing_for(text, in_file(start, start))
    }

    fn insert(&self, parent: usize, before: Option<usize>, child: NodeOrText<usize>) {
        let child = match child {
            NodeOrText::AppendNode(child) => child,
            NodeOrText::AppendText(text) => {
                let text = self.locate(&text);
                let mut nodes = self.nodes.borrow_mut();
                if let Some(&last) = nodes[parent].children.last().filter(|_| before.is_none())
                    && let Content::Text(earlier) = &mut nodes[last].content
                {
                    return earlier.append(&text, 0..text.len());
                }
                drop(nodes);
                self.add(Content::Text(text))
            }
        };
        self.remove_from_parent(&child);
        let mut nodes = self.nodes.borrow_mut();
        let children = &mut nodes[parent].children;
        let at = before.and_then(|before| children.iter().rposition(|&own| own == before));
        children.insert(at.unwrap_or(children.len()), child);
        nodes[child].parent = Some(parent);
        nodes[child].depth = nodes[parent].depth + 1;
        self.deepest.set(self.deepest.get().max(nodes[child].depth));
    }
}

impl TreeSink for Builder<'_> {
    type Handle = usize;
    type Output = Vec<Node>;
    type ElemName<'a>
        = Ref<'a, QualName>
    where
        Self: 'a;

    fn finish(self) -> Vec<Node> {
        self.nodes.into_inner()
    }

    fn get_document(&self) -> usize {
        0
    }

    fn elem_name<'a>(&'a self, target: &'a usize) -> Ref<'a, QualName> {
        static NONE: QualName = QualName {
            prefix: None,
            ns: ns!(),
            local: local_name!(""),
        };
        Ref::map(self.nodes.borrow(), |nodes| match &nodes[*target].content {
            Content::Element { name, .. } => name,
            _ => &NONE,
        })
    }

    fn create_element(&self, name: QualName, attributes: Vec<Attribute>, _: ElementFlags) -> usize {
        self.add(Content::Element { name, attributes })
    }

    fn create_comment(&self, _: StrTendril) -> usize {
        self.add(Content::Other)
    }

    fn create_pi(&self, _: StrTendril, _: StrTendril) -> usize {
        self.add(Content::Other)
    }

    fn append(&self, parent: &usize, child: NodeOrText<usize>) {
        self.insert(*parent, None, child);
    }

    fn append_before_sibling(&self, sibling: &usize, child: NodeOrText<usize>) {
        let parent = self.nodes.borrow()[*sibling].parent;
        self.insert(parent.unwrap_or(0), Some(*sibling), child);
    }

    fn append_based_on_parent_node(&self, table: &usize, other: &usize, child: NodeOrText<usize>) {
        let has_parent = self.nodes.borrow()[*table].parent.is_some();
        if has_parent {
            self.append_before_sibling(table, child);
        } else {
            self.append(other, child);
        }
    }

    fn remove_from_parent(&self, target: &usize) {
        let mut nodes = self.nodes.borrow_mut();
        if let Some(parent) = nodes[*target].parent.take() {
            let children = &mut nodes[parent].children;
            if let Some(at) = children.iter().rposition(|own| own == target) {
                children.remove(at);
            }
        }
    }

    fn reparent_children(&self, node: &usize, new_parent: &usize) {
        let mut nodes = self.nodes.borrow_mut();
        for child in std::mem::take(&mut nodes[*node].children) {
            nodes[child].parent = Some(*new_parent);
            nodes[*new_parent].children.push(child);
        }
    }

    fn get_template_contents(&self, target: &usize) -> usize {
        *target
    }

    fn same_node(&self, one: &usize, other: &usize) -> bool {
        one == other
    }

    fn parse_error(&self, _: Cow<'static, str>) {}

    fn set_quirks_mode(&self, _: QuirksMode) {}

    fn append_doctype_to_document(&self, _: StrTendril, _: StrTendril, _: StrTendril) {}

    fn add_attrs_if_missing(&self, _: &usize, _: Vec<Attribute>) {}
}
