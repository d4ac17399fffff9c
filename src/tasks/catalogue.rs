//! The macro with which a task lists its known mistakes.

/// Declares the table `MISTAKES`, and the enum `MistakeKind` that names its rows for
/// [`MistakeSet::has`](crate::model::MistakeSet::has).
///
/// A row is the kind, the id, the broken rule, and what a student is told in English and in Russian.
macro_rules! catalogue {
    ($($kind:ident $id:literal $rule:literal $english:literal $russian:literal;)*) => {
        /// A row of [`MISTAKES`].
        #[derive(Clone, Copy)]
        pub enum MistakeKind { $($kind),* }

        impl From<MistakeKind> for usize {
            fn from(kind: MistakeKind) -> usize {
                kind as usize
            }
        }

        pub const MISTAKES: &[$crate::model::Mistake] = &[$(
            $crate::model::Mistake {
                id: $id,
                rule: $rule,
                describe: || if $crate::locale::is_russian() { $russian } else { $english },
            }
        ),*];

        #[test]
        fn every_mistake_is_told_in_russian() {
            for text in [$($russian),*] {
                assert!(text.contains(|letter| ('а'..='я').contains(&letter)), "{text}");
            }
        }
    };
}
pub(super) use catalogue;
