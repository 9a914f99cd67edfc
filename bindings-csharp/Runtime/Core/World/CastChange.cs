#nullable enable
using System;
using System.Runtime.InteropServices;
using Thymos.Native;

namespace Thymos
{
    /// <summary>One difference between a save and the world that a new cast made of it.</summary>
    public readonly struct CastChange
    {
        internal unsafe CastChange(ThymosCastChange native)
        {
            Kind = (ChangeKind)native.kind;
            What = (IdKind)native.what;
            Name = Marshal.PtrToStringUTF8((IntPtr)native.name);
            OldId = native.old_id;
            NewId = native.new_id;
        }

        /// <summary>What happened to it.</summary>
        public ChangeKind Kind { get; }

        /// <summary>What kind of thing it is.</summary>
        public IdKind What { get; }

        /// <summary>Its name, which may be empty.</summary>
        public string Name { get; }

        /// <summary>The bits of its id in the save, or 0 if it was added.</summary>
        public ulong OldId { get; }

        /// <summary>The bits of its id now, or 0 if it was dropped.</summary>
        public ulong NewId { get; }
    }
}
