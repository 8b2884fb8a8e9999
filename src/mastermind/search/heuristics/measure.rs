/// What a heuristic makes as small as it can: a cost for each part, added up or maximised.
pub enum Measure {
    /// The size of the largest part.
    Largest,
    /// The secrets beyond one in each part, which is smallest for the most parts.
    Surplus,
    Squares,
    /// The sum of `size × log size`, with a table of integer logarithms.
    Entropy(Vec<u64>),
}

/// The logarithms' bits after the point; 2^20 secrets then cost less than 2^63.
const PRECISION: u32 = 38;

/// 2^32 over each number of parts that a class can have, rounded down; beyond those, nothing.
const SHARES: [u64; 11] = {
    let (mut shares, mut parts) = ([0; 11], 1);
    while parts < 10 {
        shares[parts] = (1 << 32) / parts as u64;
        parts += 1;
    }
    shares
};

impl Measure {
    /// A product's logarithm is the exact sum of its factors', so that equal entropies tie exactly.
    pub fn entropy(secrets: usize) -> Self {
        let mut logs = vec![0; secrets + 1];
        for prime in 2..=secrets {
            if logs[prime] == 0 {
                let log = log2(prime as u64);
                let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
                for power in powers.take_while(|&power| power <= secrets) {
                    (power..=secrets).step_by(power).for_each(|multiple| logs[multiple] += log);
                }
            }
        }
        Self::Entropy(logs)
    }

    #[inline(always)]
    pub fn part(&self, size: u32) -> u64 {
        match self {
            Self::Largest => size.into(),
            Self::Surplus => size.saturating_sub(1).into(),
            Self::Squares => u64::from(size).pow(2),
            Self::Entropy(logs) => u64::from(size) * logs[size as usize],
        }
    }

    #[inline(always)]
    pub fn join(&self, a: u64, b: u64) -> u64 {
        if let Self::Largest = self { a.max(b) } else { a + b }
    }

    /// Adds one more part to each of many guesses. Each arm is a loop that can be done in vectors.
    #[inline(always)]
    pub fn add_parts<T: Copy + Into<u32>>(&self, costs: &mut [u64], sizes: &[T]) {
        let lanes = costs.iter_mut().zip(sizes.iter().map(|&size| size.into()));
        match self {
            Self::Largest => lanes.for_each(|(cost, size)| *cost = size.max(*cost as u32).into()),
            Self::Surplus => lanes.for_each(|(cost, size)| *cost += Self::Surplus.part(size)),
            Self::Squares => lanes.for_each(|(cost, size)| *cost += Self::Squares.part(size)),
            Self::Entropy(_) => lanes.for_each(|(cost, size)| *cost += self.part(size)),
        }
    }

    /// The cost of parts of one secret each.
    pub fn perfect(&self, secrets: u32) -> u64 {
        if let Self::Largest = self { 1 } else { u64::from(secrets) * self.part(1) }
    }

    /// No way to split `secrets` into at most `parts` costs less than the even one.
    #[inline(always)]
    pub fn floor(&self, secrets: u32, parts: u32) -> u64 {
        let even = || {
            let (size, larger) = (secrets / parts, secrets % parts);
            u64::from(parts - larger) * self.part(size)
                + u64::from(larger) * self.part(size + u32::from(larger > 0))
        };
        match self {
            // A table's product is faster than a division, and can only be lower.
            Self::Largest => {
                (u64::from(secrets) * SHARES[parts.min(10) as usize]).div_ceil(1 << 32)
            }
            Self::Surplus => secrets.saturating_sub(parts).into(),
            Self::Squares => even(),
            // Each logarithm is a sum of at most 20 that were rounded down, by less than 2 each.
            Self::Entropy(_) => even().saturating_sub(40 * u64::from(secrets)),
        }
    }
}

/// Bit by bit, by squaring; floating point could differ between processors.
fn log2(number: u64) -> u64 {
    let mut log = u64::from(number.ilog2());
    let mut rest = u128::from(number) << (62 - log);
    for _ in 0..PRECISION {
        rest = (rest * rest) >> 62;
        let bit = rest >> 63;
        log = log << 1 | bit as u64;
        rest >>= bit;
    }
    log
}
