#pragma once

#include "Misc/Crc.h"
#include "ObjectFixture.h"
#include "SaveFixtures.h"
#include "Serialization/ObjectGraph.h"
#include "Serialization/SavedFile.h"
#include "TestFramework.h"
#include "UObject/Package.h"
#include "UObject/UObjectIterator.h"

/** The value of a result that must have one. */
template <class T>
T Need(TResult<T> Result)
{
	INFO(Result.GetError());
	REQUIRE(Result.IsOk());
	return MoveTemp(*Result);
}

inline void Need(const FStatus& Status)
{
	INFO(Status.GetError());
	REQUIRE(Status.IsOk());
}

inline TConstArrayView<uint8> BytesOf(FStringView Text)
{
	return {reinterpret_cast<const uint8*>(Text.GetData()), Text.Len()};
}

/** Saves and loads, in each form in turn, and requires that nothing is reported. */
template <class T>
T* RoundTrip(const T* Root, FSaveOptions Options = {})
{
	Options.Format = GENERATE(ESaveFormat::Binary, ESaveFormat::Json);
	FLoadReport Report;
	T* Loaded = Need(LoadGraphFromBytes<T>(Need(SaveGraphToBytes(Root, Options)), {.Report = &Report}));
	CHECK(Report.ToString() == "");
	return Loaded;
}

/** A file with one object, whose other members are Members. */
inline FString FileOf(FStringView Class, FStringView Members)
{
	return FString(R"({"objects": {"#It": {"$class": ")") + Class + "\", " + Members + "}}}";
}

template <class T>
int32 CountObjects()
{
	int32 Count = 0;
	for (TObjectIterator<T> It; It; ++It)
	{
		++Count;
	}
	return Count;
}

/** Gives changed binary data the checksum that goes with it. */
inline void Reseal(TArray<uint8>& Bytes)
{
	const uint32 Crc = FCrc::MemCrc32(Bytes.GetData(), Bytes.Num() - 4);
	FMemory::Memcpy(&Bytes[Bytes.Num() - 4], &Crc, 4);
}
