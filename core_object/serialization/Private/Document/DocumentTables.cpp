#include "Document/DocumentTables.h"

#include "Misc/Crc.h"
#include "Serialization/SavedFile.h"

namespace ZConstruct::Detail::Saving
{
int32 FDocumentTables::AddName(FStringView Text)
{
	if (const int32* Known = NameIndices.Find({Text}))
	{
		return *Known;
	}
	const int32 Index = Names.Add({FString(Text)});
	NameIndices.Add({Names[Index].Text}, Index);
	return Index;
}

uint32 FDocumentTables::FindOrAddField(int32 Name, EWireType Type)
{
	uint32& Latest = Names[Name].LatestField;
	for (uint32 Field = Latest; Field != 0; Field = Fields[Field - 1].EarlierField)
	{
		if (Fields[Field - 1].Type == Type)
		{
			return Field;
		}
	}
	Latest = Fields.Add({Name, Type, Latest}) + 1;
	return Latest;
}

void FDocumentTables::PutNameMember(FByteWriter& Out, FStringView Name, FStringView Value)
{
	PutKey(Out, Name, EWireType::Name);
	Out.PutShortVarint(AddName(Value));
}

void FDocumentTables::BeginDocument(FByteWriter& Out, uint16 Flags)
{
	Out.Append(Magic, sizeof(Magic));
	Out.Put<uint16>(FSavedFile::Version);
	Out.Put(Flags);
	Out.Put<uint32>(0);
}

TResult<TArray<uint8>> FDocumentTables::FinishDocument(FByteWriter& Out) const
{
	const uint32 TablesOffset = Out.Num();
	Out.PutVarint(Names.Num());
	for (const FNameEntry& Name : Names)
	{
		Out.PutString(Name.Text);
	}
	Out.PutVarint(Fields.Num());
	for (const FFieldEntry& Field : Fields)
	{
		Out.PutVarint(Field.Name);
		Out.Put(Field.Type);
	}
	Out.Put(TablesOffset);
	StoreBytes<uint32>(Out.GetData() + SizeOffset, Out.Num() + sizeof(uint32));
	Out.Put(FCrc::MemCrc32(Out.GetData(), Out.Num()));
	if (Out.HasOverflowed())
	{
		return TooLargeError();
	}
	return Out.Release();
}

FStatus TooLargeError()
{
	return FStatus::Error("the data takes more than the 2 GiB that one file can hold");
}
}
