#include "CoreMinimal.h"
#include "Misc/Result.h"
#include "Serialization/ArrayReader.h"
#include "Serialization/ArrayWriter.h"
#include "Serialization/BufferArchive.h"
#include "Serialization/MemoryReader.h"
#include "Serialization/NameAsStringProxyArchive.h"
#include "StringChecks.h"

namespace
{
enum class EArchiveColor : uint16
{
	Red,
	Green = 300
};

struct FArchiveSample
{
	static FArchiveSample MakeFull()
	{
		return {true, -5, EArchiveColor::Green, "é text", "Door_3", NSLOCTEXT("N", "K", "Hi"), {1.5f, -2}, {"a", ""},
			{{"x", {true, false}}}, {3, 1}, FVector(1, 2, 3), FGuid(1, 2, 3, 4), FDateTime(2030, 1, 2), FTimespan(-7),
			FTransform(FVector(4, 5, 6)), FBox(FVector(0), FVector(1))};
	}

	friend FArchive& operator<<(FArchive& Archive, FArchiveSample& Sample)
	{
		return Archive << Sample.bFlag << Sample.Number << Sample.Color << Sample.String << Sample.Name << Sample.Text
					   << Sample.Floats << Sample.Strings << Sample.Map << Sample.Set << Sample.Optional << Sample.Guid
					   << Sample.When << Sample.Span << Sample.Transform << Sample.Box;
	}

	bool bFlag = false;
	int64 Number = 0;
	EArchiveColor Color = EArchiveColor::Red;
	FString String;
	FName Name;
	FText Text;
	TArray<float> Floats;
	TArray<FString> Strings;
	TMap<FName, TArray<bool>> Map;
	TSet<int32> Set;
	TOptional<FVector> Optional;
	FGuid Guid;
	FDateTime When;
	FTimespan Span;
	FTransform Transform;
	FBox Box;
};

template <class T>
TArray<uint8> WriteToBytes(T Value)
{
	TArray<uint8> Bytes;
	FMemoryWriter Writer(Bytes);
	Writer << Value;
	return Bytes;
}

template <class T>
FString GetReadError(const TArray<uint8>& Bytes)
{
	T Value{};
	FMemoryReaderView Reader(Bytes, true, "Save.bin");
	Reader << Value;
	return Reader.GetErrorMessage();
}
}

TEST_CASE("Every core type reads back from an archive, over whatever the variable held", "[archive]")
{
	const TArray<uint8> Bytes = WriteToBytes(FArchiveSample::MakeFull());
	FArchiveSample Sample;
	Sample.Strings = {"old"};
	Sample.Set = {9};
	FMemoryReader Reader(Bytes);
	Reader << Sample;
	CHECK(Reader.GetStatus());
	CHECK(Reader.AtEnd());
	CHECK(WriteToBytes(Sample) == Bytes);
	CHECK_TEXT(Sample.String, "é text");
	CHECK(Sample.Text.IdenticalTo(FArchiveSample::MakeFull().Text));
	CHECK(Sample.Map["x"] == TArray<bool>{true, false});
	CHECK(Sample.Transform.GetTranslation() == FVector(4, 5, 6));
}

TEST_CASE("An archive's bytes are little-endian, with a count before each string and array", "[archive]")
{
	CHECK(WriteToBytes(0x01020304) == TArray<uint8>{4, 3, 2, 1});
	CHECK(WriteToBytes(true) == TArray<uint8>{1});
	CHECK(WriteToBytes(FString("ab")) == TArray<uint8>{2, 0, 0, 0, 'a', 'b'});
	CHECK(WriteToBytes(TArray<int16>{-2}) == TArray<uint8>{1, 0, 0, 0, 0xFE, 0xFF});

	FBufferArchive Buffer;
	uint64 Numbers[] = {0, 300, UINT64_MAX};
	for (uint64& Number : Numbers)
	{
		Buffer.SerializeIntPacked64(Number);
	}
	CHECK(Buffer.Num() == 1 + 2 + 10);
	FMemoryReader Reader(Buffer);
	for (const uint64 Expected : Numbers)
	{
		uint64 Number = 1;
		Reader.SerializeIntPacked64(Number);
		CHECK(Number == Expected);
	}
}

TEST_CASE("Data that is cut or claims too much gives an error with its place", "[archive][hazard-43]")
{
	for (TArray<uint8> Bytes = WriteToBytes(FArchiveSample::MakeFull()); !Bytes.IsEmpty();)
	{
		Bytes.Pop();
		REQUIRE(GetReadError<FArchiveSample>(Bytes).StartsWith("Save.bin: byte "));
	}
	const TArray<uint8> Huge = {0, 0, 0, 0x70, 1, 2};
	CHECK_TEXT(GetReadError<TArray<double>>(Huge),
		"Save.bin: byte 4: 1879048192 elements cannot fit in the 2 bytes available");
	CHECK_CONTAINS(GetReadError<FString>(Huge), "cannot fit");
	CHECK_CONTAINS(GetReadError<TSet<FName>>(Huge), "cannot fit");
	CHECK_CONTAINS(GetReadError<FString>(WriteToBytes(-1)), "negative");
	CHECK_CONTAINS(GetReadError<bool>({2}), "2 is not a bool");
	CHECK_CONTAINS(GetReadError<FDateTime>(WriteToBytes(int64(-1))), "not a date");
	CHECK_CONTAINS(GetReadError<FName>(WriteToBytes(FString::ChrN(NAME_SIZE, 'x'))), "limit");
	CHECK_CONTAINS(GetReadError<UObject*>({}), "cannot hold object references");
}

TEST_CASE("A proxy takes its inner archive's flags and shares its error", "[archive]")
{
	FBufferArchive Buffer(true);
	FNameAsStringProxyArchive Proxy(Buffer);
	CHECK((Proxy.IsSaving() && Proxy.IsPersistent()));

	FName Name = "Door";
	uint8 Byte = 7;
	Proxy << Name << Byte;
	Proxy.Seek(4);
	Proxy << Byte;
	CHECK(static_cast<TArray<uint8>&>(Buffer) == TArray<uint8>{4, 0, 0, 0, 7, 'o', 'o', 'r', 7});

	Proxy.Seek(100);
	CHECK(Proxy.IsError());
	Buffer.ClearError();
	Proxy.SetError("no");
	CHECK_TEXT(Buffer.GetErrorMessage(), "FMemoryWriter: byte 5: no");
}

TEST_CASE("A reader sees the custom versions that the data was written with", "[archive]")
{
	const FGuid Key(1, 1, 1, 1);
	const FGuid Later(2, 2, 2, 2);
	FBufferArchive Stored;
	{
		const FCustomVersionRegistration Old(Key, 3, "Sword");
		FBufferArchive Writer;
		FArchiveProxy(static_cast<FArchive&>(Writer)).UsingCustomVersion(Key);
		FCustomVersionContainer(Writer.GetCustomVersions()).Serialize(Stored);
	}
	const FCustomVersionRegistration New(Key, 4, "Sword");
	const FCustomVersionRegistration Added(Later, 1, "Shield");

	FMemoryReader Reader(Stored);
	CHECK(Reader.CustomVer(Key) == 4);
	FCustomVersionContainer Versions;
	Versions.Serialize(Reader);
	Reader.SetCustomVersions(Versions);
	Reader.UsingCustomVersion(Later);
	CHECK(Reader.CustomVer(Key) == 3);
	CHECK(Reader.CustomVer(Later) == -1);
	CHECK(Versions.GetFriendlyName(Key) == "Sword");
}

TEST_CASE("FCrc gives the standard CRC-32, whole or in parts", "[archive]")
{
	const FStringView Text = "The quick brown fox jumps over the lazy dog";
	CHECK(FCrc::StrCrc32("123456789") == 0xCBF43926);
	CHECK(FCrc::StrCrc32(Text) == 0x414FA339);
	CHECK(FCrc::StrCrc32(Text.RightChop(5), FCrc::StrCrc32(Text.Left(5))) == 0x414FA339);
}

TEST_CASE("Bounded and packed integers and loose bits pass through a plain archive", "[archive]")
{
	const auto Transfer = [](FArchive&& Archive, TArray<uint32> Values)
	{
		Archive.SerializeInt(Values[0], 10);
		Archive.SerializeIntPacked(Values[1]);
		Archive.SerializeBits(&Values[2], 11);
		return Archive.IsError() ? TArray<uint32>() : Values;
	};
	TArray<uint8> Bytes;

	Transfer(FMemoryWriter(Bytes), {9, UINT32_MAX, 0xFFFF});

	CHECK(Transfer(FMemoryReader(Bytes), {0, 0, 0}) == TArray<uint32>{9, UINT32_MAX, 0x7FF});
	Bytes[0] = 10;
	CHECK(Transfer(FMemoryReader(Bytes), {0, 0, 0}).IsEmpty());
	CHECK(Transfer(FMemoryWriter(Bytes), {10, 0, 0}).IsEmpty());
}

TEST_CASE("An array reader reads the bytes that it was filled with, and no more")
{
	FArrayWriter Writer;
	FString Text = "hello";
	Writer << Text;

	FArrayReader Reader;
	Reader.Append(Writer.GetData(), Writer.Num());
	FString Read;
	Reader << Read;
	CHECK((Read == "hello" && !Reader.IsError()));
	Reader << Read;
	CHECK(Reader.IsError());
}
