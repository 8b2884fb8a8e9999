use std::io::{self, Write};

use super::{Node, Strategy};

impl Strategy {
    /// Writes the tree in Graphviz's language: guesses are boxes, and answers label the arrows.
    pub fn write_dot(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(
            out,
            "digraph strategy {{\n  rankdir=LR;\n  node [shape=box, fontname=monospace];"
        )?;
        self.write_node(&mut out, &self.root, &mut 0)?;
        writeln!(out, "}}")
    }

    fn write_node(&self, out: &mut impl Write, node: &Node, last: &mut usize) -> io::Result<()> {
        let number = *last;
        let label = self
            .rules
            .format(node.guess)
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;");
        writeln!(out, "  n{number} [label=\"{label}\"];")?;
        for (score, next) in node.branches() {
            *last += 1;
            writeln!(out, "  n{number} -> n{last} [label=\"{score}\"];")?;
            self.write_node(out, next, last)?;
        }
        Ok(())
    }
}
