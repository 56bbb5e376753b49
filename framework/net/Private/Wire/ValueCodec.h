#pragma once

#include "Wire/Bytes.h"
#include "Wire/ClassLayout.h"

namespace ZConstruct::Detail
{
/** How references are sent, which only a session knows. */
class IReferenceCodec
{
public:
	virtual void WriteReference(FWireWriter& Out, const UObject* Object) = 0;
	virtual UObject* ReadReference(FWireReader& In) = 0;

protected:
	~IReferenceCodec() = default;
};

/** Writes values of every kind of property. The bytes are the same for every connection. */
class FValueEncoder final : private UPackageMap
{
public:
	FValueEncoder(IReferenceCodec& InReferences, FWireWriter& InOut)
		: References(InReferences)
		, Out(InOut)
	{
	}

	/** All the elements of a static array, one value, and the members of a struct or the parameters of a function. */
	void WriteComplete(const FProperty* Property, const void* Value);
	void Write(const FProperty* Property, const void* Value);
	void WriteMembers(const UStruct* Struct, const void* Container);

	/** Null, or why the other side could not read what was written. */
	const TCHAR* Problem = nullptr;
	bool bForServer = false;

private:
	bool SerializeObject(FArchive& Archive, UClass* Class, UObject*& Object) override;
	void WriteName(FName Name);
	void WriteStruct(const UScriptStruct* Struct, const void* Value);
	void WriteContainer(const FContainerProperty* Property, const void* Value);
	void WriteDelegate(const FScriptDelegate& Delegate);

	IReferenceCodec& References;
	FWireWriter& Out;
	int32 Depth = 0;
};

/** Reads over values that exist, and leaves alone the members that are not sent. A failure leaves them valid. */
class FValueDecoder final : private UPackageMap
{
public:
	/** For what a client sent, NameBudget is the bytes of new names that it may still add. It is null for a server. */
	FValueDecoder(IReferenceCodec& InReferences, FWireReader& InIn, int64* InNameBudget = nullptr)
		: References(InReferences)
		, In(InIn)
		, NameBudget(InNameBudget)
	{
	}

	void ReadComplete(const FProperty* Property, void* Value);
	void Read(const FProperty* Property, void* Value);
	void ReadMembers(const UStruct* Struct, void* Container);

private:
	bool SerializeObject(FArchive& Archive, UClass* Class, UObject*& Object) override;
	bool SerializeName(FArchive& Archive, FName& Name) override;
	bool IsFromClient() const { return NameBudget != nullptr; }
	void RejectBlock(const FString& Cause);
	FName MakeName(FStringView Text);
	FName ReadName() { return MakeName(In.String()); }
	void ReadNumber(const FNumericProperty* Number, const UEnum* Enum, void* Value);
	void ReadStruct(const UScriptStruct* Struct, void* Value);
	void ReadContainer(const FContainerProperty* Property, void* Value);
	FScriptDelegate ReadDelegate();

	template <class TProperty>
	void ReadObject(const FProperty* Property, void* Value);

	IReferenceCodec& References;
	FWireReader& In;
	int64* NameBudget;
	int64 Memory = 0;
	int32 Depth = 0;
};
}
