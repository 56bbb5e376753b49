#include "EngineLogs.h"
#include "Wire/NetText.h"
#include "Wire/Protocol.h"
#include "Wire/ValueCodec.h"

#include <bit>
#include <string>

namespace ZConstruct::Detail
{
void FValueDecoder::ReadComplete(const FProperty* Property, void* Value)
{
	for (int32 Index = 0; Index < Property->ArrayDim; ++Index)
	{
		Read(Property, static_cast<uint8*>(Value) + Index * Property->ElementSize);
	}
}

void FValueDecoder::ReadMembers(const UStruct* Struct, void* Container)
{
	for (const FProperty* Member = Struct->PropertyLink; Member && In.IsOk(); Member = Member->PropertyLinkNext)
	{
		if (IsSentMember(Member))
		{
			ReadComplete(Member, Member->ContainerPtrToValuePtr<void>(Container));
		}
	}
}

template <class TProperty>
void FValueDecoder::ReadObject(const FProperty* Property, void* Value)
{
	const auto* Typed = static_cast<const TProperty*>(Property);
	UObject* Object = References.ReadReference(In);
	const bool bFits = !Object || Typed->AllowsObject(Object);
	In.Require(bFits || !IsFromClient(), "an object is of the wrong class");
	Typed->SetObjectPropertyValue(Value, bFits ? Object : nullptr);
}

void FValueDecoder::Read(const FProperty* Property, void* Value)
{
	using enum EPropertyKind;
	switch (Property->GetKind())
	{
	case Bool: static_cast<const FBoolProperty*>(Property)->SetPropertyValue(Value, In.Flag()); break;
	case Int8:
	case Int16:
	case Int32:
	case Int64:
	case UInt16:
	case UInt32:
	case UInt64:
	case Float:
	case Double: In.CopyTo(Value, Property->ElementSize); break;
	case Byte:
	{
		const auto* Number = static_cast<const FNumericProperty*>(Property);
		ReadNumber(Number, Number->GetIntPropertyEnum(), Value);
		break;
	}
	case Enum:
	{
		const auto* Typed = static_cast<const FEnumProperty*>(Property);
		ReadNumber(Typed->GetUnderlyingProperty(), Typed->GetEnum(), Value);
		break;
	}
	case String: *static_cast<FString*>(Value) = FString(In.String()); break;
	case StdString: *static_cast<std::string*>(Value) = std::string_view(In.String()); break;
	case Name: *static_cast<FName*>(Value) = ReadName(); break;
	case Text:
		if (!DecodeText(FString(In.String()), *static_cast<FText*>(Value), IsFromClient()))
		{
			RejectBlock("a text is malformed");
		}
		break;
	case Struct: ReadStruct(static_cast<const FStructProperty*>(Property)->Struct, Value); break;
	case Object:
	case Class:
	case WeakObject: ReadObject<FObjectPropertyBase>(Property, Value); break;
	case Interface: ReadObject<FInterfaceProperty>(Property, Value); break;
	case SoftObject:
	case SoftClass:
	{
		const FTopLevelAssetPath Asset{ReadName(), ReadName()};
		*static_cast<FSoftObjectPtr*>(Value) = FSoftObjectPtr(FSoftObjectPath(Asset, FString(In.String())));
		break;
	}
	case Delegate: *static_cast<FScriptDelegate*>(Value) = ReadDelegate(); break;
	case MulticastDelegate:
	{
		auto& Multicast = *static_cast<FMulticastScriptDelegate*>(Value);
		Multicast.Clear();
		for (int32 Count = In.Count(); Count > 0 && In.IsOk(); --Count)
		{
			const FScriptDelegate Bound = ReadDelegate();
			Bound.GetUObject() ? Multicast.Add(Bound) : void();
		}
		break;
	}
	case Array:
	case Set:
	case Map:
	case Optional: ReadContainer(static_cast<const FContainerProperty*>(Property), Value); break;
	}
}

// A server may be passing on what one client gave it, and that must not cost the others their connections.
void FValueDecoder::RejectBlock(const FString& Cause)
{
	UE_CLOG(!IsFromClient(), LogNet, Warning, TEXT("A value from the server cannot be read: %s."), *Cause);
	IsFromClient() ? In.Fail(Cause) : void();
}

// Names are never freed, so clients must not be able to fill their table.
FName FValueDecoder::MakeName(FStringView Text)
{
	constexpr int32 EntrySize = 16;
	static int64 AddedByClients = 0;
	if (Text.IsEmpty() || !IsFromClient())
	{
		return FName(Text);
	}
	const FName Known(Text, FNAME_Find);
	if (Known.ToString().Equals(FString(Text), ESearchCase::CaseSensitive))
	{
		return Known;
	}
	*NameBudget -= Text.Len() + EntrySize;
	if (!In.Require(*NameBudget >= 0, "the client has sent too many new names")
		|| AddedByClients > MaxNewNameBytesOfAll)
	{
		return Known;
	}
	AddedByClients += Text.Len() + EntrySize;
	return FName(Text);
}

void FValueDecoder::ReadNumber(const FNumericProperty* Number, const UEnum* Enum, void* Value)
{
	uint64 Read = 0;
	In.CopyTo(&Read, Number->ElementSize);
	if (Enum && IsFromClient() && !Enum->IsValidEnumValue(Number->GetSignedIntPropertyValue(&Read)))
	{
		// Any mix of its bits may be meant as flags.
		In.Require(std::bit_width(Read) <= std::bit_width(static_cast<uint64>(Enum->GetMaxEnumValue())),
			"a value is outside its enum");
	}
	if (In.IsOk())
	{
		std::memcpy(Value, &Read, Number->ElementSize);
	}
}

FScriptDelegate FValueDecoder::ReadDelegate()
{
	const UObject* Object = References.ReadReference(In);
	const FName Function = ReadName();
	// A client's would let it have the server call any function of any object.
	FScriptDelegate Delegate;
	if (Object && !IsFromClient())
	{
		Delegate.BindUFunction(Object, Function);
	}
	return Delegate;
}

void FValueDecoder::ReadStruct(const UScriptStruct* Struct, void* Value)
{
	const FCppStructOps& Ops = *Struct->GetCppStructOps();
	if (!Ops.NetSerialize)
	{
		const int32 Before = In.Left();
		ReadMembers(Struct, Value);
		In.Left() == Before ? void(In.NumberBelow(1)) : void();
		return;
	}
	const FByteView Block = In.Block();
	if (In.IsOk())
	{
		FValueBitReader Bits(this, Block.GetData(), Block.Num() * int64(8));
		Bits.bFromClient = IsFromClient();
		bool bSuccess = true;
		Ops.NetSerialize(Bits, this, bSuccess, Value);
		if (Bits.IsError())
		{
			RejectBlock(Struct->GetStructCPPName() + "::NetSerialize: " + Bits.GetErrorMessage());
		}
	}
}

void FValueDecoder::ReadContainer(const FContainerProperty* Property, void* Value)
{
	const TGuardValue<int32> Nested(Depth, Depth + 1);
	const FProperty* Inner = Property->GetFirstInner();
	const FProperty* Second = Property->GetSecondInner();
	const int32 Count = In.Count();
	Memory += int64(Count) * (Inner->ElementSize + (Second ? Second->ElementSize : 0));
	In.Require(Depth <= MaxValueDepth, "containers are nested too deeply");
	if (!In.Require(Memory <= MaxClientValueMemory * (IsFromClient() ? 1 : 16), "its values need too much memory"))
	{
		return;
	}
	if (Property->GetKind() == EPropertyKind::Array)
	{
		FScriptArrayHelper Array(static_cast<const FArrayProperty*>(Property), Value);
		if (Array.Num() != Count && In.Require(!Array.IsFixedSize(), "a fixed array has another length"))
		{
			Array.Resize(Count);
		}
		for (int32 Index = 0; Index < Count && In.IsOk(); ++Index)
		{
			Read(Inner, Array.GetRawPtr(Index));
		}
	}
	else if (Property->GetKind() == EPropertyKind::Optional)
	{
		const auto* Optional = static_cast<const FOptionalProperty*>(Property);
		In.Require(Count < 2, "an optional has several values") && Count == 1
			? Read(Inner, Optional->MarkSetAndGetInitializedValuePointerToReplace(Value))
			: Optional->MarkUnset(Value);
	}
	else
	{
		FScriptKeyedHelper Keyed(Property, Value);
		Keyed.EmptyValues();
		for (int32 Index = 0; Index < Count && In.IsOk(); ++Index)
		{
			const FScopedPropertyValue Key(Inner);
			Read(Inner, Key.Get());
			const FKeyedEntry Entry = Keyed.FindOrAddEntryByMove(Key.Get());
			Second ? Read(Second, Entry.Value) : void();
		}
	}
}

bool FValueDecoder::SerializeObject(FArchive& Archive, UClass* Class, UObject*& Object)
{
	constexpr uint32 MaxReferenceSize = 4096;
	uint32 Size = 0;
	Archive.SerializeIntPacked(Size);
	TArray<uint8, TInlineAllocator<64>> Bytes;
	Bytes.SetNumZeroed(static_cast<int32>(FMath::Min(Size, MaxReferenceSize)));
	Archive.Serialize(Bytes.GetData(), Bytes.Num());
	FWireReader Reference(Bytes);
	UObject* Found = References.ReadReference(Reference);
	if (!Reference.Finish())
	{
		Archive.SetError("a reference is malformed");
	}
	Object = Found && !Archive.IsError() && (!Class || Found->IsA(Class)) ? Found : nullptr;
	return Object || (Size == 1 && Bytes[0] == 0);
}

bool FValueDecoder::SerializeName(FArchive& Archive, FName& Name)
{
	FString Text;
	Archive << Text;
	Name = MakeName(Text);
	return !Archive.IsError();
}
}
