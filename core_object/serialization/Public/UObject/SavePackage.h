#pragma once

#include "Misc/Result.h"
#include "Serialization/SaveOptions.h"
#include "UObject/ObjectSaveContext.h"
#include "UObject/Package.h"

/**
 * Saves the objects that lie directly in Package, and all that they reach in it or in the transient package.
 * With no Filename it replaces the package's file under its mount point, or makes one. A failure leaves the old file.
 */
COREUOBJECT_API FStatus SavePackage(UPackage* Package, FStringView Filename = {}, const FSaveOptions& Options = {});

/**
 * Options for UPackage::SavePackage. SAVE_NoError keeps a failure out of the log. SAVE_FromAutosave changes nothing.
 */
enum ESaveFlags : uint32
{
	SAVE_None = 0,
	SAVE_NoError = 1u << 0,
	SAVE_FromAutosave = 1u << 1,
	SAVE_KeepDirty = 1u << 2,
};

/** The arguments of UPackage::SavePackage and UPackage::Save. */
struct FSavePackageArgs
{
	/** Objects directly in the package that have any of these are saved, besides the asset. */
	EObjectFlags TopLevelFlags = RF_NoFlags;
	uint32 SaveFlags = SAVE_None;

	/** Receives the cause of a failure, in place of the log. */
	FOutputDevice* Error = nullptr;
	FSaveOptions Options = {};
};

/** Compare the result of UPackage::Save with it. The cause of an Error goes to FSavePackageArgs::Error or the log. */
enum class ESavePackageResult : uint8
{
	Success,
	Error,
};

/** What UPackage::Save returns. */
struct FSavePackageResultStruct
{
	bool IsSuccessful() const { return Result == ESavePackageResult::Success; }
	bool operator==(ESavePackageResult Other) const { return Result == Other; }

	ESavePackageResult Result = ESavePackageResult::Error;
};
