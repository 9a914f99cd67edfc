//! Checks the built files themselves, since a lost linker flag shows nowhere else.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use goblin::Object;
use goblin::elf::Elf;
use goblin::elf::program_header::PT_LOAD;
use goblin::mach::load_command::CommandVariant;
use goblin::mach::{Mach, MachO, SingleArch};

use super::binaries::Binaries;
use super::exports::export_problems;
use crate::compatibility::abi;
use crate::cross;
use crate::files;
use crate::platform::{Platform, System};

/// For one processor's shared library. It is built for speed, and this keeps it from creeping.
const MAX_LIBRARY_BYTES: usize = 2_200_000;

/// What a library or program for one processor offers to the system, and asks of it.
#[derive(Clone, Default)]
struct Image {
    bytes: usize,
    exports: Vec<String>,
    needs: Vec<String>,
    /// The soname or install name.
    own_name: Option<String>,
    /// The oldest version of glibc or macOS that loads it.
    oldest_system: Vec<u32>,
    page_bytes: u64,
    signed: bool,
}

pub(super) fn check(binaries: &Binaries) -> Result<()> {
    let platform = binaries.platform;
    let functions = abi::declared_functions();
    if let Some(name) = platform.shared_library() {
        check_file(&binaries.library(name), platform, Some(&functions))?;
    }
    if let Some(command) = binaries.command() {
        check_file(&command, platform, None)?;
    }
    for file in files::all(&binaries.libraries())?
        .into_iter()
        .chain(binaries.command())
    {
        let name = file.file_name().unwrap_or_default().display();
        println!("{:>7} KB  {name}", file.metadata()?.len().div_ceil(1000));
    }
    Ok(())
}

/// Apart from [`check`], so that one run gives the size of every library that is too large.
pub(super) fn check_sizes(built: &[Binaries]) -> Result<()> {
    let mut sizes = Vec::new();
    for binaries in built.iter().filter(|it| it.is_optimised) {
        if let Some(name) = binaries.platform.shared_library() {
            let images = images(&files::read_bytes(&binaries.library(name))?)?;
            let triples = binaries.platform.triples().iter().copied();
            sizes.extend(triples.zip(images.iter().map(|image| image.bytes)));
        }
    }
    within_ceiling(&sizes)
}

fn within_ceiling(sizes: &[(&str, usize)]) -> Result<()> {
    let over = sizes.iter().filter(|(_, bytes)| *bytes > MAX_LIBRARY_BYTES);
    let over: Vec<_> = over
        .map(|(name, bytes)| format!("{name} has {bytes}"))
        .collect();
    ensure!(
        over.is_empty(),
        "a library may have {MAX_LIBRARY_BYTES} bytes, but {}",
        over.join(", ")
    );
    Ok(())
}

/// `functions` is what a library must export, and `None` for a program.
fn check_file(file: &Path, platform: Platform, functions: Option<&[String]>) -> Result<()> {
    let images = images(&files::read_bytes(file)?)
        .with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(
        images.len() == platform.triples().len(),
        "{} lacks a processor",
        file.display()
    );
    for (image, triple) in images.iter().zip(platform.triples()) {
        let mut problems = system_problems(image, platform);
        if *triple == "aarch64-apple-darwin" && !image.signed {
            problems.push("has no signature, without which Apple silicon runs nothing".to_owned());
        }
        if let Some(functions) = functions {
            problems.extend(library_problems(image, platform, functions));
        }
        ensure!(
            problems.is_empty(),
            "{} ({triple}) {}",
            file.display(),
            problems.join("; ")
        );
    }
    Ok(())
}

fn system_problems(image: &Image, platform: Platform) -> Vec<String> {
    let strays = image
        .needs
        .iter()
        .filter(|name| !is_part_of(platform, name));
    let mut problems: Vec<_> = strays.map(|name| format!("needs {name}")).collect();
    let floor = match platform {
        Platform::Macos => vec![cross::MACOS, 0],
        _ => version(cross::GLIBC),
    };
    if image.oldest_system > floor {
        problems.push(format!(
            "needs system version {:?}, above {floor:?}",
            image.oldest_system
        ));
    }
    if platform.system() == System::Android && image.page_bytes < cross::android::PAGE_BYTES {
        problems.push(format!(
            "is aligned to pages of only {} bytes",
            image.page_bytes
        ));
    }
    problems
}

fn library_problems(image: &Image, platform: Platform, functions: &[String]) -> Vec<String> {
    let mut problems = export_problems(&image.exports, functions);
    let folder = if platform == Platform::Macos {
        "@rpath/"
    } else {
        ""
    };
    if image.own_name != Some(format!("{folder}{}", platform.plugin())) {
        problems.push(format!("calls itself {:?}", image.own_name));
    }
    problems
}

/// Whether every installation of the system has this library.
fn is_part_of(platform: Platform, library: &str) -> bool {
    let prefixes: &[&str] = match platform.system() {
        System::Windows => &[
            "advapi32.",
            "api-ms-win-crt-",
            "api-ms-win-core-",
            "bcryptprimitives.",
            "kernel32.",
            "msvcrt.",
            "ntdll.",
            "userenv.",
            "ws2_32.",
        ],
        System::Linux => &["ld-linux-", "libc.", "libdl.", "libm.", "libpthread."],
        System::Android => &cross::android::SYSTEM_LIBRARIES,
        System::Macos => &["/usr/lib/libsystem."],
        System::Ios | System::Web => &[],
    };
    prefixes
        .iter()
        .any(|prefix| library.to_lowercase().starts_with(prefix))
}

fn images(bytes: &[u8]) -> Result<Vec<Image>> {
    Ok(match Object::parse(bytes)? {
        Object::Elf(elf) => vec![elf_image(&elf, bytes.len())],
        Object::PE(pe) => vec![Image {
            bytes: bytes.len(),
            exports: owned(pe.exports.iter().filter_map(|export| export.name)),
            needs: owned(pe.libraries),
            own_name: pe.name.map(String::from),
            ..Image::default()
        }],
        Object::Mach(Mach::Fat(fat)) => {
            let mut images = Vec::new();
            for (place, part) in fat.arches()?.iter().enumerate() {
                let SingleArch::MachO(mach) = fat.get(place)? else {
                    bail!("part {place} is an archive");
                };
                ensure!(
                    mach.header.cputype == part.cputype,
                    "part {place} is mislabelled"
                );
                images.push(mach_image(&mach, part.size as usize)?);
            }
            images
        }
        _ => bail!("it is not an ELF, PE or universal file"),
    })
}

fn elf_image(elf: &Elf, bytes: usize) -> Image {
    let text = |offset| elf.dynstrtab.get_at(offset);
    let defined = elf
        .dynsyms
        .iter()
        .filter(|symbol| symbol.st_shndx != 0 && symbol.st_name != 0);
    let mut oldest_system = Vec::new();
    for library in elf.verneed.iter().flatten() {
        let glibc = library
            .iter()
            .filter_map(|need| text(need.vna_name)?.strip_prefix("GLIBC_"));
        oldest_system = glibc.map(version).fold(oldest_system, Ord::max);
    }
    let loaded = elf
        .program_headers
        .iter()
        .filter(|segment| segment.p_type == PT_LOAD);
    Image {
        bytes,
        exports: owned(defined.filter_map(|symbol| text(symbol.st_name))),
        needs: owned(elf.libraries.iter().copied()),
        own_name: elf.soname.map(String::from),
        oldest_system,
        page_bytes: loaded.map(|segment| segment.p_align).min().unwrap_or(0),
        signed: false,
    }
}

fn mach_image(mach: &MachO, bytes: usize) -> Result<Image> {
    let exports = mach.exports()?;
    let mut image = Image {
        bytes,
        exports: owned(
            exports
                .iter()
                .map(|export| export.name.trim_start_matches('_')),
        ),
        // The first is the file itself.
        needs: owned(mach.libs.iter().skip(1).copied()),
        own_name: mach.name.map(String::from),
        ..Image::default()
    };
    for load in &mach.load_commands {
        match load.command {
            CommandVariant::BuildVersion(build) => {
                image.oldest_system = vec![build.minos >> 16, (build.minos >> 8) & 0xff];
            }
            CommandVariant::CodeSignature(_) => image.signed = true,
            _ => {}
        }
    }
    Ok(image)
}

/// A part that is not a number, as in `GLIBC_ABI_DT_RELR`, counts as newer than any.
fn version(text: &str) -> Vec<u32> {
    text.split('.')
        .map(|part| part.parse().unwrap_or(u32::MAX))
        .collect()
}

fn owned<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    names.into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_of_a_library_is_named() {
        let image = Image {
            exports: owned(["thymos_a", "rust_eh_personality"]),
            ..Image::default()
        };
        let problems =
            library_problems(&image, Platform::LinuxX64, &owned(["thymos_a", "thymos_b"]));
        assert_eq!(
            problems,
            [
                "exports rust_eh_personality",
                "lacks thymos_b",
                "calls itself None"
            ]
        );
        let sizes = [
            ("small", MAX_LIBRARY_BYTES),
            ("large", MAX_LIBRARY_BYTES + 1),
        ];
        assert!(within_ceiling(&sizes[..1]).is_ok());
        assert!(
            within_ceiling(&sizes)
                .unwrap_err()
                .to_string()
                .contains("but large has")
        );
    }

    #[test]
    fn a_stray_runtime_and_small_pages_are_named() {
        let image = Image {
            needs: owned(["KERNEL32.dll", "libgcc_s_seh-1.dll"]),
            ..Image::default()
        };
        assert_eq!(
            system_problems(&image, Platform::Windows),
            ["needs libgcc_s_seh-1.dll"]
        );
        let image = Image {
            page_bytes: 4096,
            ..Image::default()
        };
        assert_eq!(
            system_problems(&image, Platform::AndroidArm64),
            ["is aligned to pages of only 4096 bytes"]
        );
    }

    #[test]
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    fn a_program_linked_against_this_systems_glibc_is_refused() {
        let this = std::env::current_exe().unwrap();
        let message = check_file(&this, Platform::LinuxX64, None)
            .unwrap_err()
            .to_string();
        assert!(message.contains("needs libgcc_s.so.1"), "{message}");
        assert!(message.contains("above [2, 17]"), "{message}");
    }
}
