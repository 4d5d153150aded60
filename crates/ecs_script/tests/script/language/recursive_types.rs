#[derive(Debug, Clone, PartialEq)]
enum Term {
    Number(f64),
    Sum(Box<Term>, Box<Term>),
    Product(Vec<Term>),
}

fn evaluate(term: &Term) -> f64 {
    match term {
        Term::Number(number) => *number,
        Term::Sum(left, right) => evaluate(left) + evaluate(right),
        Term::Product(factors) => factors.iter().map(evaluate).product(),
    }
}

#[derive(Debug, Default)]
struct Tree {
    key: i32,
    left: Option<Box<Tree>>,
    right: Option<Box<Tree>>,
}

impl Tree {
    fn insert(&mut self, key: i32) {
        let side = if key < self.key { &mut self.left } else { &mut self.right };
        match side {
            Some(tree) => tree.insert(key),
            None => *side = Some(Box::new(Self { key, ..Self::default() })),
        }
    }

    fn height(&self) -> usize {
        1 + [&self.left, &self.right]
            .map(|side| side.as_deref().map_or(0, Self::height))
            .into_iter()
            .max()
            .unwrap()
    }
}

fn main() {
    let number = |number| Box::new(Term::Number(number));
    let term = Term::Product(vec![Term::Sum(number(1.0), number(2.0)), *number(4.0)]);
    println!("{} {} {term:?}", evaluate(&term), term == term.clone());

    let mut tree = Tree::default();
    for key in [5, 1, 7, 3, 4, -2] {
        tree.insert(key);
    }
    let mut cursor = &mut tree.right;
    while let Some(node) = cursor {
        node.key += 1;
        cursor = &mut node.right;
    }
    println!("{} {tree:#?}", tree.height());
}
