#pragma once

#include "Names/Redirects.h"
#include "Values/IssueList.h"
#include "Values/TypePlan.h"

namespace ZConstruct::Detail::Saving
{
/** Finds the objects that a document refers to. An error is the reason why a reference is dropped. */
class IReferenceLoader
{
public:
	virtual ~IReferenceLoader() = default;

	/** Place is where to report a redirect. */
	virtual TResult<UObject*> Resolve(FStringView Text, bool bWantsClass, const uint8* Place) = 0;

	/** The absolute path that Text stands for, if it names something in the document. Otherwise Text. */
	virtual FString MakeAbsolute(FStringView Text) = 0;

	/** The object that a record in a property describes, or null after reporting why. Current is what is there now. */
	virtual UObject* AddInlineObject(FValue Record, UObject* Current, UClass* DeclaredClass) = 0;
};

/** What the readers of one load share. */
struct FReadContext
{
	FRedirects Redirects;
	int64 MemoryLeft = 0;
};

/**
 * Reads properties from a document, over the values that are there. What does not fit is reported and passed over.
 * After a failure it goes on to the end without allocating. The archive holds no bytes: it gives flags and custom
 * versions.
 */
class FValueReader
{
public:
	FValueReader(
		FArchive& InArchive, const FDocument& InDocument, IReferenceLoader& InReferences, FReadContext& InContext)
		: Plans(InArchive)
		, Archive(InArchive)
		, Document(InDocument)
		, References(InReferences)
		, Context(InContext)
	{
	}

	void ReadProperties(const UStruct* Type, void* Dest, FValue Record);

	/** Calls Serialize: the properties, and any bytes of the object's own. */
	void ReadObject(UObject* Object, FValue Record, bool bHasData);
	void ReadItem(const FProperty* Property, void* Dest, FValue Value);

	/** Takes from the load's allowance of memory, or fails. */
	FORCEINLINE bool Charge(int64 Bytes, FValue Place)
	{
		return LIKELY((Context.MemoryLeft -= Bytes) >= 0) || FailForMemory(Place);
	}

	void Report(ELoadIssue Kind, FValue Place, FStringView Message);
	void Fail(FValue Place, FStringView Cause);

	FIssueList Issues;
	FStatus Status;

private:
	class FDataArchive;

	/** What a field of the document means in one struct. */
	struct FBinding
	{
		const FMemberPlan* Member = nullptr;
		FString Issue = {};
	};

	/** A single value that is stored as its property has it, with nothing to report. */
	struct FLatestBinding
	{
		const FStructPlan* Plan = nullptr;
		const FValuePlan* Value = nullptr;
		int32 Offset = 0;
		EValueOp Op = EValueOp::Bool;
	};

	// ValueReader.cpp: records, and the values that are stored exactly as their property has them.
	const uint8* ReadValue(const FValuePlan& Plan, void* Dest, FValue Value);
	const uint8* ReadExactValue(EValueOp Op, const FValuePlan& Plan, void* Dest, const uint8* Start);
	const uint8* ReadOtherValue(const FValuePlan& Plan, void* Dest, FValue Value);
	const uint8* ReadMembers(const FStructPlan& Plan, void* Dest, FValue Record);
	const uint8* ReadElements(const FValuePlan& Plan, void* First, FValue Array, int32& OutNumRejected);
	const uint8* ReadMember(const FStructPlan& Plan, void* Dest, const FDocument::FField& Field, const uint8* At);
	const uint8* TryReadInt32Array(FScriptArray& Dest, FValue Array);
	FBinding Bind(const FStructPlan& Plan, FStringView Name);
	const uint8* ReadMatrixNumbers(const FStructPlan& Plan, void* Dest, FValue Numbers);
	const uint8* ReadStruct(const FValuePlan& Plan, void* Dest, FValue Value);
	void ReadWithSerializer(void* Dest, FValue Record, bool bHasData, const FStructPlan& Plan);
	bool FailForMemory(FValue Place);

	// StructBoxes.cpp.
	void ReadBox(void* Dest, FValue Record);

	// ContainerReader.cpp.
	const uint8* ReadArray(const FValuePlan& Plan, void* Dest, FValue Value);
	const uint8* ReadFixedArray(const FValuePlan& Plan, void* First, int32 Count, FValue Value);
	void ReadAsOnlyElement(const FValuePlan& Plan, void* Dest, FValue Value);
	const uint8* ReadKeyed(const FValuePlan& Plan, void* Dest, FValue Value);
	const uint8* ReadOptional(const FValuePlan& Plan, void* Dest, FValue Value);
	bool ReadMathArray(const FStructPlan& Plan, void* Dest, FValue Array);
	bool ReadEntry(const FValuePlan& Plan, FScriptKeyedHelper& Container, FValue Key, FValue Value);
	bool TryRead(const FValuePlan& Plan, void* Dest, FValue Value);

	// ScalarReader.cpp. Each reports its own conversions, and says whether the value was taken.
	bool ReadScalar(const FValuePlan& Plan, void* Dest, FValue Value);
	bool ReadBool(const FValuePlan& Plan, void* Dest, FValue Value);
	bool ReadNumber(const FValuePlan& Plan, void* Dest, FValue Value);
	bool ReadEnum(const FValuePlan& Plan, void* Dest, FValue Value);
	bool ReadString(const FValuePlan& Plan, void* Dest, FValue Value);
	bool ReadTextRecord(FText& Dest, FValue Record);
	bool ReadStructText(const FValuePlan& Plan, void* Dest, FValue Value);
	TOptional<int64> FindEnumerator(const FValuePlan& Plan, FStringView Name, FValue Place);

	// ReferenceReader.cpp.
	bool ReadReference(const FValuePlan& Plan, void* Dest, FValue Value);
	bool ReadSoftReference(const FValuePlan& Plan, void* Dest, FValue Value);
	bool ReadDelegate(const UFunction* Signature, FScriptDelegate& Dest, FValue Value);
	bool ReadMulticastDelegate(const FValuePlan& Plan, void* Dest, FValue Value);
	UObject* Resolve(FValue Text, bool bWantsClass);
	TOptional<FSoftObjectPath> ResolveSoftly(FValue Text, bool bWantsClass);

	/** These report a value that leaves its property as it was, and return false. */
	bool Reject(FValue Value, FStringView Message);
	bool RejectType(const FValuePlan& Plan, FValue Value);
	void ReportConversion(const FValuePlan& Plan, FValue Value);
	const uint8* PlaceOf(FValue Value) const { return Document.IsInBody(Value.At) ? Value.At : PlaceOfKey; }

	FTypePlans Plans;
	FArchive& Archive;
	const FDocument& Document;
	IReferenceLoader& References;
	FReadContext& Context;

	TArray<FLatestBinding> LatestBindings; // By field number.
	TMap<TPair<const FStructPlan*, uint32>, FBinding> Bindings;
	const uint8* LastRejected = nullptr;
	const uint8* LastUnresolved = nullptr;
	const uint8* PlaceOfKey = nullptr; // A key lies in the table, so its issues are reported at its value.
};
}
