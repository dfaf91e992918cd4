//! Picks vector and bit instructions at run time, so that a plain build gets them.

/// Runs `kernel`, compiled for AVX2, BMI and POPCNT if this processor has them.
///
/// Only code inlined into the kernel gains, which is why the kernels and their helpers are marked
/// `#[inline(always)]`.
#[inline(always)]
pub(super) fn accelerated<R>(kernel: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if x86::is_modern() {
        // SAFETY: the processor has every feature that `x86::run` enables.
        return unsafe { x86::run(kernel) };
    }
    portable(kernel)
}

#[inline(never)]
fn portable<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::sync::LazyLock;

    #[inline(always)]
    pub fn is_modern() -> bool {
        static IS_MODERN: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt")
        });
        *IS_MODERN
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    #[inline(never)]
    pub fn run<R>(kernel: impl FnOnce() -> R) -> R {
        kernel()
    }
}
