#include "Wire/NetText.h"
#include "Wire/Protocol.h"
#include "Wire/ValueCodec.h"

#include <string>

namespace ZConstruct::Detail
{
void FValueEncoder::WriteComplete(const FProperty* Property, const void* Value)
{
	for (int32 Index = 0; Index < Property->ArrayDim; ++Index)
	{
		Write(Property, static_cast<const uint8*>(Value) + Index * Property->ElementSize);
	}
}

void FValueEncoder::WriteMembers(const UStruct* Struct, const void* Container)
{
	for (const FProperty* Member = Struct->PropertyLink; Member; Member = Member->PropertyLinkNext)
	{
		if (IsSentMember(Member))
		{
			WriteComplete(Member, Member->ContainerPtrToValuePtr<void>(Container));
		}
	}
}

void FValueEncoder::Write(const FProperty* Property, const void* Value)
{
	using enum EPropertyKind;
	switch (Property->GetKind())
	{
	case Bool: Out.Number(static_cast<const FBoolProperty*>(Property)->GetPropertyValue(Value)); break;
	case Int8:
	case Int16:
	case Int32:
	case Int64:
	case Byte:
	case UInt16:
	case UInt32:
	case UInt64:
	case Float:
	case Double:
	case Enum: Out.Raw(Value, Property->ElementSize); break;
	case String: Out.String(*static_cast<const FString*>(Value)); break;
	case StdString:
	{
		const auto& Standard = *static_cast<const std::string*>(Value);
		Out.String({Standard.data(), static_cast<int32>(Standard.size())});
		break;
	}
	case Name: WriteName(*static_cast<const FName*>(Value)); break;
	case Text: Out.String(EncodeText(*static_cast<const FText*>(Value), bForServer)); break;
	case Struct: WriteStruct(static_cast<const FStructProperty*>(Property)->Struct, Value); break;
	case Object:
	case Class:
	case WeakObject:
		References.WriteReference(
			Out, static_cast<const FObjectPropertyBase*>(Property)->GetObjectPropertyValue(Value));
		break;
	case Interface: References.WriteReference(Out, static_cast<const FScriptInterface*>(Value)->GetObject()); break;
	case SoftObject:
	case SoftClass:
	{
		const FSoftObjectPath Path = static_cast<const FSoftObjectPtr*>(Value)->ToSoftObjectPath();
		WriteName(Path.GetLongPackageFName());
		WriteName(Path.GetAssetFName());
		Out.String(Path.GetSubPathString());
		break;
	}
	case Delegate: WriteDelegate(*static_cast<const FScriptDelegate*>(Value)); break;
	case MulticastDelegate:
	{
		const TArray<FScriptDelegate>& List = static_cast<const FMulticastScriptDelegate*>(Value)->GetInvocationList();
		Out.Number(List.Num());
		for (const FScriptDelegate& Bound : List)
		{
			WriteDelegate(Bound);
		}
		break;
	}
	case Array:
	case Set:
	case Map:
	case Optional: WriteContainer(static_cast<const FContainerProperty*>(Property), Value); break;
	}
}

void FValueEncoder::WriteName(FName Name)
{
	if (Name.IsNone())
	{
		Out.Number(0);
		return;
	}
	Out.String(Name.ToString());
}

void FValueEncoder::WriteDelegate(const FScriptDelegate& Delegate)
{
	References.WriteReference(Out, Delegate.GetUObject());
	WriteName(Delegate.GetFunctionName());
}

void FValueEncoder::WriteStruct(const UScriptStruct* Struct, const void* Value)
{
	const FCppStructOps& Ops = *Struct->GetCppStructOps();
	if (!Ops.NetSerialize)
	{
		// Every value takes a byte, so that a count can be checked against the bytes that follow it.
		const int32 Before = Out.Num();
		WriteMembers(Struct, Value);
		Out.Num() == Before ? void(Out.Number(0)) : void();
		return;
	}
	FValueBitWriter Bits(this, 0);
	Bits.bForServer = bForServer;
	bool bSuccess = true;
	Ops.NetSerialize(Bits, this, bSuccess, const_cast<void*>(Value));
	Problem = Bits.IsError() ? "a NetSerialize function set an error" : Problem;
	Out.Block(*Bits.GetBuffer());
}

void FValueEncoder::WriteContainer(const FContainerProperty* Property, const void* Value)
{
	const TGuardValue<int32> Nested(Depth, Depth + 1);
	const FProperty* Inner = Property->GetFirstInner();
	if (Depth > MaxValueDepth)
	{
		Problem = "its containers are nested too deeply";
	}
	else if (Property->GetKind() == EPropertyKind::Array)
	{
		const FScriptArrayHelper Array(static_cast<const FArrayProperty*>(Property), Value);
		Out.Number(Array.Num());
		if (Inner->IsA<FNumericProperty>())
		{
			Out.Raw(Array.GetRawPtr(), Array.Num() * Inner->ElementSize);
			return;
		}
		for (int32 Index = 0; Index < Array.Num(); ++Index)
		{
			Write(Inner, Array.GetRawPtr(Index));
		}
	}
	else if (Property->GetKind() == EPropertyKind::Optional)
	{
		const void* Held = static_cast<const FOptionalProperty*>(Property)->GetValuePointerForReadIfSet(Value);
		Out.Number(Held != nullptr);
		Held ? Write(Inner, Held) : void();
	}
	else
	{
		const FScriptKeyedHelper Keyed(Property, Value);
		Out.Number(Keyed.Num());
		Keyed.ForEachEntry(
			[&](FKeyedEntry Entry)
			{
				Write(Inner, Entry.Key);
				Property->GetSecondInner() ? Write(Property->GetSecondInner(), Entry.Value) : void();
			});
	}
}

bool FValueEncoder::SerializeObject(FArchive& Archive, UClass* /*Class*/, UObject*& Object)
{
	FWireWriter Reference;
	References.WriteReference(Reference, Object);
	uint32 Size = Reference.Num();
	Archive.SerializeIntPacked(Size);
	Archive.Serialize(Reference.Bytes.GetData(), Size);
	return true;
}
}
