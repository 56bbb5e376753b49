#include "Property/TextReader.h"

namespace ZConstruct::Detail
{
/** Reads into a spare value, and changes the real one only once all the text has proved good. */
static const TCHAR* ImportValueText(const FProperty& Property, FStringView Name, const TCHAR* Buffer, void* Value,
	UObject* Owner, int32 PortFlags, FOutputDevice* Errors, bool bAllowNativeOverride)
{
	const bool bKeepsUnnamedMembers = Property.IsA<FStructProperty>();
	const FScopedPropertyValue Spare(&Property, 1);
	if (bKeepsUnnamedMembers && Property.IsCopyable())
	{
		Property.CopySingleValue(Spare.Get(), Value);
	}

	FTextReader Reader(Buffer, Owner, PortFlags);
	bool bRead = Reader.ReadWhole(Property, Spare.Get(), bAllowNativeOverride);
	if (bRead && !bKeepsUnnamedMembers)
	{
		Property.MoveSingleValue(Value, Spare.Get());
	}
	else if (bRead && Property.IsCopyable())
	{
		Property.CopySingleValue(Value, Spare.Get());
	}
	else if (bRead)
	{
		// A move-only struct could not lend the spare its members, so that reading was only a rehearsal.
		Reader = FTextReader(Buffer, Owner, PortFlags);
		bRead = Reader.ReadWhole(Property, Value, bAllowNativeOverride);
	}

	if (!bRead && Errors)
	{
		Errors->Log(ELogVerbosity::Warning, Reader.DescribeError(Name));
	}
	else if (!bRead)
	{
		UE_LOG(LogObject, Warning, TEXT("Cannot import %s"), *Reader.DescribeError(Name));
	}
	return bRead ? Reader.GetPosition() : nullptr;
}
}

const TCHAR* FProperty::ImportText_Direct(
	const TCHAR* Buffer, void* Value, UObject* OwnerObject, int32 PortFlags, FOutputDevice* Errors) const
{
	return ZConstruct::Detail::ImportValueText(*this, GetName(), Buffer, Value, OwnerObject, PortFlags, Errors, true);
}

const TCHAR* FProperty::ImportText_InContainer(
	const TCHAR* Buffer, void* Container, UObject* OwnerObject, int32 PortFlags, FOutputDevice* Errors) const
{
	if (!HasSetter())
	{
		return ImportText_Direct(Buffer, ValueIn(Container), OwnerObject, PortFlags, Errors);
	}
	const FScopedPropertyValue Copy(this);
	ZConstruct::Detail::GetValueAsStored(*this, Container, Copy.Get());
	const TCHAR* End = ImportText_Direct(Buffer, Copy.Get(), OwnerObject, PortFlags, Errors);
	if (End)
	{
		const FBoolProperty* BitField = ZConstruct::Detail::AsBitField(*this);
		const bool bBit = BitField && BitField->GetPropertyValue(Copy.Get());
		SetValue_InContainer(Container, BitField ? &bBit : Copy.Get());
	}
	return End;
}

const TCHAR* UScriptStruct::ImportText(const TCHAR* Buffer, void* Value, UObject* Owner, int32 PortFlags,
	FOutputDevice* Errors, const FString& StructName, bool bAllowNativeOverride) const
{
	FStructProperty Property(GetOuter(), GetFName());
	Property.Struct = const_cast<UScriptStruct*>(this);
	Property.Link();
	return ZConstruct::Detail::ImportValueText(Property, StructName.IsEmpty() ? GetName() : StructName, Buffer, Value,
		Owner, PortFlags, Errors, bAllowNativeOverride);
}
