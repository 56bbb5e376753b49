#pragma once

#include "UObject/CoreNet.h"

// A client sends only plain texts: a string, perhaps with a key. A few bytes of a formatted text can expand to
// megabytes, and one from a string table makes a name and may load the table.
namespace ZConstruct::Detail
{
/** For a server, a text that is not plain becomes the string that it shows. */
FString EncodeText(const FText& Text, bool bForServer);
bool DecodeText(const FString& Encoded, FText& OutText, bool bFromClient);

/** The archives of NetSerialize, which treat texts in the same way. */
struct FValueBitWriter final : FNetBitWriter
{
	using FNetBitWriter::FNetBitWriter;
	using FNetBitWriter::operator<<;
	FArchive& operator<<(FText& Value) override;

	bool bForServer = false;
};

struct FValueBitReader final : FNetBitReader
{
	using FNetBitReader::FNetBitReader;
	using FNetBitReader::operator<<;
	FArchive& operator<<(FText& Value) override;

	bool bFromClient = false;
};
}
