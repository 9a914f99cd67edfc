//! Stands in for Android's `libc.so` and `libdl.so`, so that glibc's loader takes our libraries.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::cross::android::{SYSTEM_LIBRARIES, imports};
use crate::files;
use crate::process::CommandExt;

/// No import takes more than seven words or any float, so one shape forwards them all.
const FORWARD: &str = r#"
#define FORWARD(name, in_glibc) \
    long long glibc_##name(long, long, long, long, long, long, long) __asm__(#in_glibc); \
    long long forward_##name(long a, long b, long c, long d, long e, long f, long g) { \
        return glibc_##name(a, b, c, d, e, f, g); \
    } \
    __asm__(".symver forward_" #name ", " #name "@LIBC");
"#;

/// Writes them to `folder`, with a compiler for the matching Linux.
pub(super) fn write_system(folder: &Path, compiler: impl Fn() -> Result<Command>) -> Result<()> {
    let (source, script) = (folder.join("forward.c"), folder.join("forward.map"));
    files::write(&script, "LIBC {};")?;
    for library in SYSTEM_LIBRARIES {
        let mut code = FORWARD.to_owned();
        for import in imports(library)? {
            code += &format!("FORWARD({}, {})\n", import.name, import.in_glibc);
        }
        files::write(&source, code)?;
        compiler()?
            .args(["-shared", "-fPIC", "-pthread"])
            .arg(format!("-Wl,-soname,{library}"))
            .arg(format!("-Wl,--version-script={}", script.display()))
            .arg(&source)
            .arg("-o")
            .arg(folder.join(library))
            .read()?;
    }
    Ok(())
}
