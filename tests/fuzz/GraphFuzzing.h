#pragma once

#include "SaveFixtures.h"
#include "Serialization/ObjectGraph.h"
#include "Serialization/SavedFile.h"
#include "UObject/ObjectSystem.h"

/** Any bytes as a saved graph: loading must be safe, and whatever loads must save to a file that loads. */
inline void FuzzGraph(TConstArrayView<uint8> Bytes)
{
	static const FObjectSystem System;
	UE_SET_LOG_VERBOSITY(LogObject, NoLogging);

	if (const TResult<FString> Json = FSavedFile::ToJson(Bytes, "input"))
	{
		// Only the binary form can hold a member twice.
		const TResult<FString> Again = FSavedFile::ToJson(ZConstruct::Detail::BytesOfText(*Json), "printed");
		check(Again || FSavedFile::GetFormat(Bytes) == ESaveFormat::Binary);
	}

	FLoadReport Report;
	const FLoadOptions Options{.Report = &Report, .bLoadOtherPackages = false, .MaxMemory = 16 << 20};
	const TResult<UObject*> Root = LoadGraphFromBytes(Bytes, Options);
	if (const TResult<FString> Saved = SaveGraphToJson(Root.GetValueOr(nullptr)))
	{
		LoadGraphFromJson(*Saved, {.Report = &Report, .bLoadOtherPackages = false}).GetStatus().Check();
	}

	if (static int32 NumRuns = 0; ++NumRuns % 64 == 0)
	{
		CollectGarbage(RF_NoFlags);
	}
}
