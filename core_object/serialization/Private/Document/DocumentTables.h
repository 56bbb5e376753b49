#pragma once

#include "Containers/Map.h"
#include "Document/ByteWriter.h"
#include "Misc/Result.h"

namespace ZConstruct::Detail::Saving
{
/** The names and fields of a document that is being written. */
class FDocumentTables
{
public:
	/** The index of the text, which is added if it is new. */
	int32 AddName(FStringView Text);

	/** An index whose text is given later, for a reference whose target has no place yet. */
	int32 ReserveName() { return Names.AddDefaulted(); }
	void SetName(int32 Name, FString Text) { Names[Name].Text = MoveTemp(Text); }

	/** The number that starts a member of this name and type. It is never 0, which ends a record. */
	uint32 AddField(int32 Name, EWireType Type)
	{
		const uint32 Latest = Names[Name].LatestField;
		return LIKELY(Latest != 0 && Fields[Latest - 1].Type == Type) ? Latest : FindOrAddField(Name, Type);
	}

	/** Starts a member. Its value comes next. */
	void PutKey(FByteWriter& Out, FStringView Name, EWireType Type)
	{
		Out.PutShortVarint(AddField(AddName(Name), Type));
	}
	void PutNameMember(FByteWriter& Out, FStringView Name, FStringView Value);

	/** Between these two goes the root record. */
	static void BeginDocument(FByteWriter& Out, uint16 Flags);
	TResult<TArray<uint8>> FinishDocument(FByteWriter& Out) const;

private:
	struct FNameEntry
	{
		FString Text;
		uint32 LatestField = 0;
	};

	struct FFieldEntry
	{
		int32 Name;
		EWireType Type;
		uint32 EarlierField; // Of the same name.
	};

	uint32 FindOrAddField(int32 Name, EWireType Type);

	TArray<FNameEntry> Names;
	TArray<FFieldEntry> Fields;
	TMap<FExactText, int32> NameIndices;
};

FORCEINLINE void EndRecord(FByteWriter& Out)
{
	Out.Put<uint8>(0);
}

FORCEINLINE void BeginArray(FByteWriter& Out, EWireType ElementType, int32 Count)
{
	Out.Put(ElementType);
	Out.PutShortVarint(Count);
}

FStatus TooLargeError();
}
