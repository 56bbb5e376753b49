#include "Wire/NetText.h"

namespace ZConstruct::Detail
{
static bool IsPlainText(const FString& Encoded)
{
	return Encoded.StartsWith("\"") || Encoded.StartsWith("INVTEXT(") || Encoded.StartsWith("NSLOCTEXT(");
}

FString EncodeText(const FText& Text, bool bForServer)
{
	FString Encoded;
	FTextStringHelper::WriteToBuffer(Encoded, Text, true);
	return !bForServer || IsPlainText(Encoded) ? Encoded : EncodeText(FText::FromString(Text.ToString()), false);
}

bool DecodeText(const FString& Encoded, FText& OutText, bool bFromClient)
{
	return (!bFromClient || IsPlainText(Encoded))
		&& FTextStringHelper::ReadFromBuffer(*Encoded, OutText, nullptr, nullptr, true);
}

FArchive& FValueBitWriter::operator<<(FText& Value)
{
	FString Encoded = EncodeText(Value, bForServer);
	return static_cast<FArchive&>(*this) << Encoded;
}

FArchive& FValueBitReader::operator<<(FText& Value)
{
	FString Encoded;
	static_cast<FArchive&>(*this) << Encoded;
	if (!DecodeText(Encoded, Value, bFromClient))
	{
		SetError("a text is malformed");
	}
	return *this;
}
}
