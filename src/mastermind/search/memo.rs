//! What is known about sets of secrets that were met before, in a bounded space.

use std::hash::BuildHasher;
use std::sync::Mutex;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::mastermind::Code;

const SHARDS: usize = 256;
const SHARD_BYTES: usize = (128 << 20) / SHARDS;
/// An entry's share of its hash table, and the allocator's header on its key.
const ENTRY_BYTES: usize = 72;

/// No strategy for a set costs less than this.
#[derive(Clone, Copy, Default)]
pub struct Floor {
    pub cost: u32,
    /// Whether it is known to be the cost itself.
    pub tight: bool,
}

#[derive(Default)]
struct Shard {
    /// The keys are whole sets, not hashes of them: a collision must not spoil a proof.
    entries: FxHashMap<Box<[Code]>, Floor>,
    bytes: usize,
}

pub struct Memo(Vec<Mutex<Shard>>);

impl Memo {
    pub fn new() -> Self {
        Self((0..SHARDS).map(|_| Mutex::default()).collect())
    }

    pub fn get(&self, key: &[Code]) -> Option<Floor> {
        self.shard(key).entries.get(key).copied()
    }

    pub fn learn(&self, key: Vec<Code>, known: Floor) {
        let mut shard = self.shard(&key);
        if let Some(old) = shard.entries.get_mut(&key[..]) {
            *old = Floor { cost: old.cost.max(known.cost), tight: old.tight || known.tight };
            return;
        }
        if shard.bytes + bytes(&key) > SHARD_BYTES {
            shard.make_room();
        }
        shard.bytes += bytes(&key);
        shard.entries.insert(key.into(), known);
    }

    fn shard(&self, key: &[Code]) -> std::sync::MutexGuard<'_, Shard> {
        let hash = FxBuildHasher.hash_one(key) >> 32;
        self.0[hash as usize % SHARDS].lock().expect("no thread panics in the memo")
    }
}

impl Shard {
    /// Keeps what was dearest to find out, in a quarter of the space: large sets, solved ones first.
    fn make_room(&mut self) {
        let mut entries: Vec<_> = self.entries.drain().collect();
        entries.sort_unstable_by_key(|(key, known)| {
            std::cmp::Reverse(key.len() << u8::from(known.tight))
        });
        self.bytes = 0;
        for (key, known) in entries {
            if self.bytes + bytes(&key) <= SHARD_BYTES / 4 {
                self.bytes += bytes(&key);
                self.entries.insert(key, known);
            }
        }
    }
}

fn bytes(key: &[Code]) -> usize {
    size_of_val(key) + ENTRY_BYTES
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_shard_keeps_its_largest_sets() {
        let mut shard = Shard::default();
        for size in 1..=500 {
            shard.entries.insert(vec![Code(0); size].into(), Floor::default());
        }
        shard.make_room();
        assert_eq!(shard.bytes, shard.entries.keys().map(|key| bytes(key)).sum::<usize>());
        assert!(shard.bytes <= SHARD_BYTES / 4 && shard.entries.contains_key(&[Code(0); 500][..]));
    }
}
