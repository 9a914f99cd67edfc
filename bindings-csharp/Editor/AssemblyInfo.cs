#nullable enable
using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Thymos.SetUp.EditorTests")]
