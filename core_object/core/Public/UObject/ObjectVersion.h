#pragma once

#include "CoreTypes.h"

// No data of an older Unreal is ever read, so every archive has the latest of these. The numbers are our own.

/** For comparing with FArchive::UEVer, which is never older. Version your own data with a custom version. */
enum EUnrealEngineObjectUE4Version
{
	VER_UE4_OLDEST_LOADABLE_PACKAGE = 1,
	VER_UE4_COOKED_ASSETS_IN_EDITOR_SUPPORT,
	VER_UE4_AUTOMATIC_VERSION,
	VER_LATEST_ENGINE_UE4 = VER_UE4_AUTOMATIC_VERSION
};

/** The later versions that FArchive::UEVer compares with. It is never older than these either. */
enum class EUnrealEngineObjectUE5Version : uint32
{
	INITIAL_VERSION = 1000,
	LARGE_WORLD_COORDINATES,
	AUTOMATIC_VERSION
};

/**
 * What FArchive::UEVer gives, to compare with either enum. For versions of your own, use FCustomVersionRegistration.
 */
struct FPackageFileVersion
{
	constexpr FPackageFileVersion() = default;
	constexpr FPackageFileVersion(int32 UE4Version, EUnrealEngineObjectUE5Version UE5Version)
		: FileVersionUE4(UE4Version)
		, FileVersionUE5(int32(UE5Version))
	{
	}

	constexpr int32 ToValue() const { return FileVersionUE5 ? FileVersionUE5 : FileVersionUE4; }
	constexpr bool operator==(const FPackageFileVersion&) const = default;
	constexpr bool operator>=(EUnrealEngineObjectUE4Version Version) const { return FileVersionUE4 >= Version; }
	constexpr bool operator>=(EUnrealEngineObjectUE5Version Version) const { return FileVersionUE5 >= int32(Version); }
	constexpr bool operator<(EUnrealEngineObjectUE4Version Version) const { return !(*this >= Version); }
	constexpr bool operator<(EUnrealEngineObjectUE5Version Version) const { return !(*this >= Version); }

	int32 FileVersionUE4 = 0;
	int32 FileVersionUE5 = 0;
};

inline constexpr FPackageFileVersion GPackageFileUEVersion{
	VER_UE4_AUTOMATIC_VERSION, EUnrealEngineObjectUE5Version::AUTOMATIC_VERSION};
inline constexpr int32 GPackageFileLicenseeUEVersion = 0;
