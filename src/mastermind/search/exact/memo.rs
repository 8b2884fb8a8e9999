//! What is known about sets of secrets that were met before, in a bounded space.

use std::hash::{Hash, Hasher};
use std::sync::Mutex;

use rustc_hash::FxHashMap;

use super::cost::{Depth, Floor};
use crate::mastermind::Code;
use crate::mastermind::search::branch::Branch;
use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::symmetry::{Relabelling, normal_form};

const SHARDS: usize = 256;
/// An entry's share of its hash table, and the allocator's header on its key.
const ENTRY_BYTES: usize = 88;

/// It has the whole set, and not just a hash: a collision must not spoil a proof.
#[derive(Eq)]
pub struct Key {
    hash: u32,
    depth: Depth,
    /// In normal form, in any order.
    secrets: Box<[Code]>,
}

impl Key {
    /// With the relabelling that leads to it.
    pub fn new(
        job: &Job,
        secrets: impl Iterator<Item = Code>,
        depth: Depth,
    ) -> (Self, Relabelling) {
        let mut secrets: Box<[Code]> = secrets.collect();
        let relabelling = normal_form(job.level, &job.rules, &mut secrets);
        // A sum has no long chain of products to wait for.
        let mixed = |code: &Code| {
            let product = code.0.wrapping_mul(0x9e37_79b9);
            product.wrapping_mul(product >> 15 | 1)
        };
        let hash = secrets.iter().map(mixed).fold(depth.0.into(), u32::wrapping_add);
        (Self { hash, depth, secrets }, relabelling)
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.secrets) + ENTRY_BYTES
    }
}

/// Most keys never meet their like, so the codes are sorted only here.
impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        let sorted = |key: &Self| {
            let mut secrets = key.secrets.clone();
            secrets.sort_unstable();
            secrets
        };
        (self.hash, self.depth) == (other.hash, other.depth)
            && (self.secrets == other.secrets || sorted(self) == sorted(other))
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.hash);
    }
}

#[derive(Default)]
struct Shard {
    entries: FxHashMap<Key, Floor>,
    bytes: usize,
}

pub struct Memo(Vec<Mutex<Shard>>);

impl Memo {
    pub fn new() -> Self {
        Self((0..SHARDS).map(|_| Mutex::default()).collect())
    }

    pub fn get(&self, key: &Key) -> Option<Floor> {
        self.shard(key).entries.get(key).copied()
    }

    pub fn learn(&self, job: &Job, key: Key, known: Floor) {
        let mut shard = self.shard(&key);
        if let Some(old) = shard.entries.get_mut(&key) {
            *old = old.and(known);
            return;
        }
        let capacity = job.thresholds.memo_bytes / SHARDS;
        if shard.bytes + key.bytes() > capacity && !shard.entries.is_empty() {
            job.branches.take(Branch::MemoEviction);
            shard.shrink_to(capacity / 4);
        }
        shard.bytes += key.bytes();
        shard.entries.insert(key, known);
    }

    fn shard(&self, key: &Key) -> std::sync::MutexGuard<'_, Shard> {
        self.0[(key.hash >> 16) as usize % SHARDS].lock().expect("no thread panics in the memo")
    }
}

impl Shard {
    /// Keeps what was dearest to find out: large sets, with solved ones counted double.
    fn shrink_to(&mut self, most_bytes: usize) {
        let mut entries: Vec<_> = self.entries.drain().collect();
        entries.sort_unstable_by_key(|(key, known)| {
            std::cmp::Reverse(if known.tight { 2 * key.secrets.len() } else { key.secrets.len() })
        });
        self.bytes = 0;
        for (key, known) in entries {
            if self.bytes + key.bytes() <= most_bytes {
                self.bytes += key.bytes();
                self.entries.insert(key, known);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_with_one_hash_are_equal_only_if_their_codes_are() {
        let key =
            |codes: [u32; 3]| Key { hash: 7, depth: Depth(1), secrets: codes.map(Code).into() };
        assert!(key([1, 2, 4]) == key([4, 1, 2]) && key([1, 2, 4]) != key([4, 1, 3]));
    }

    #[test]
    fn a_full_shard_keeps_its_largest_sets() {
        let key = |size| Key {
            hash: size,
            depth: Depth(1),
            secrets: vec![Code(0); size as usize].into(),
        };
        let mut shard = Shard::default();
        shard.entries.extend((1..=500).map(|size| (key(size), Floor::default())));
        shard.shrink_to(100_000);
        assert_eq!(shard.bytes, shard.entries.keys().map(Key::bytes).sum::<usize>());
        assert!(shard.bytes <= 100_000 && shard.entries.contains_key(&key(500)));
    }
}
