#include "UObject/PropertyBuilder.h"

#include "Property/PropertyAccess.h"

namespace ZConstruct::Detail
{
namespace
{
class FPropertyRowReader
{
public:
	FPropertyRowReader(TTableSpan<FPropertyTable> Rows, UStruct* InType)
		: Next(Rows.begin())
		, End(Rows.end())
		, Type(InType)
	{
	}

	bool AtEnd() const { return Next == End; }

	/** Makes a property from the next row, and the properties of its elements from the rows after that. */
	FProperty* Read(FProperty* Container)
	{
		checkf(!AtEnd(), TEXT("The generated table of %s lacks the row of an element"), *GetPathNameSafe(Type));
		const FPropertyTable& Row = *Next++;
		FProperty* Property = Container ? FProperty::Create(Row.Kind, Container, Container->GetFName())
										: FProperty::Create(Row.Kind, Type, Row.Name);
		Property->PropertyFlags = static_cast<EPropertyFlags>(Row.Flags);
		Property->ArrayDim = static_cast<int32>(Row.ArrayDim);
		Property->SetOffset_Internal(static_cast<int32>(Row.Offset));
		FPropertyAccess::SetMetaDataText(*Property, Row.MetaData);
		if (Row.Extras)
		{
			ApplyExtras(*Property, *Row.Extras);
		}
		ApplyType(*Property, Row);
		return Property;
	}

private:
	static FPropertyClassRef ClassOfRow(const FPropertyTable& Row)
	{
		return Row.Extras && Row.Extras->ClassName ? FPropertyClassRef::ByName(Row.Extras->ClassName)
												   : FPropertyClassRef(Row.Type.Class());
	}

	void ApplyType(FProperty& Property, const FPropertyTable& Row)
	{
		switch (Row.Kind)
		{
		case EPropertyKind::Byte:
			static_cast<FByteProperty&>(Property).Enum = Row.Type.Enum ? Row.Type.Enum() : nullptr;
			break;
		case EPropertyKind::Enum:
			static_cast<FEnumProperty&>(Property).SetEnum(Row.Type.Enum());
			static_cast<FEnumProperty&>(Property).AddCppProperty(Read(&Property));
			break;
		case EPropertyKind::Struct: static_cast<FStructProperty&>(Property).Struct = Row.Type.Struct(); break;
		case EPropertyKind::Object:
		case EPropertyKind::WeakObject:
		case EPropertyKind::SoftObject:
			static_cast<FObjectPropertyBase&>(Property).PropertyClass = ClassOfRow(Row);
			break;
		case EPropertyKind::Class:
			static_cast<FClassProperty&>(Property).PropertyClass = UClass::StaticClass();
			static_cast<FClassProperty&>(Property).MetaClass = ClassOfRow(Row);
			break;
		case EPropertyKind::SoftClass:
			static_cast<FSoftClassProperty&>(Property).PropertyClass = UClass::StaticClass();
			static_cast<FSoftClassProperty&>(Property).MetaClass = ClassOfRow(Row);
			break;
		case EPropertyKind::Interface:
			static_cast<FInterfaceProperty&>(Property).InterfaceClass = ClassOfRow(Row);
			break;
		case EPropertyKind::Delegate:
			static_cast<FDelegateProperty&>(Property).SignatureFunction = Row.Type.Signature();
			break;
		case EPropertyKind::MulticastDelegate:
			static_cast<FMulticastDelegateProperty&>(Property).SignatureFunction = Row.Type.Signature();
			break;
		case EPropertyKind::Array:
		case EPropertyKind::Set:
		case EPropertyKind::Map:
		case EPropertyKind::Optional: ReadElements(static_cast<FContainerProperty&>(Property), Row); break;
		default: break;
		}
	}

	void ReadElements(FContainerProperty& Container, const FPropertyTable& Row)
	{
		FPropertyAccess::SetOps(Container, Row.Type.Ops);
		Container.AddCppProperty(Read(&Container));
		if (Row.Kind == EPropertyKind::Map)
		{
			Container.AddCppProperty(Read(&Container));
		}
	}

	void ApplyExtras(FProperty& Property, const FPropertyExtras& Extras)
	{
		FPropertyAccess::SetExtras(Property, &Extras);
		if (Extras.RepNotify)
		{
			Property.RepNotifyFunc = Extras.RepNotify;
		}
		if (Extras.SetBit)
		{
			LocateBit(static_cast<FBoolProperty&>(Property), Extras.SetBit);
		}
	}

	void LocateBit(FBoolProperty& Property, void (*SetBit)(void* Container)) const
	{
		const int32 Size = Type->GetStructureSize();
		auto* Bytes = static_cast<uint8*>(FMemory::MallocZeroed(Size, Type->GetMinAlignment()));
		SetBit(Bytes);
		int32 Offset = 0;
		while (Offset < Size && Bytes[Offset] == 0)
		{
			++Offset;
		}
		checkf(Offset < Size, TEXT("The generated setter of %s sets no bit"), *Property.GetPathName());
		Property.SetOffset_Internal(Offset);
		Property.SetFieldMask(Bytes[Offset]);
		FMemory::Free(Bytes);
	}

	const FPropertyTable* Next;
	const FPropertyTable* End;
	UStruct* Type;
};
}

FField* BuildProperties(TTableSpan<FPropertyTable> Rows, UStruct* Owner)
{
	FField* First = nullptr;
	FField** Link = &First;
	for (FPropertyRowReader Reader(Rows, Owner); !Reader.AtEnd(); Link = &(*Link)->Next)
	{
		*Link = Reader.Read(nullptr);
	}
	return First;
}
}
