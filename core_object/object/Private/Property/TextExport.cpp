#include "Property/CoreStructText.h"
#include "Property/PropertyAccess.h"
#include "String/QuotedString.h"

#include <charconv>
#include <cmath>

namespace ZConstruct::Detail
{
namespace
{
template <class T>
void AppendNumberText(FString& Out, T Number)
{
	TCHAR Text[64];
	if constexpr (std::is_floating_point_v<T>)
	{
		// Six places, as Unreal writes, wherever they read back as the same number. Else the fewest digits that do.
		if (std::fabs(Number) < 1e15)
		{
			const TCHAR* End = std::to_chars(Text, std::end(Text), Number, std::chars_format::fixed, 6).ptr;
			T ReadBack = 0;
			std::from_chars(Text, End, ReadBack);
			if (ReadBack == Number)
			{
				Out.Append(Text, int32(End - Text));
				return;
			}
		}
	}
	Out.Append(Text, int32(std::to_chars(Text, std::end(Text), Number).ptr - Text));
}

/** The enumerators whose union is Bits, joined by |, or nothing if there are none such. */
FString SpellFlags(const UEnum& Enum, int64 Bits)
{
	TArray<FString> Names;
	int64 Missing = Bits;
	for (int32 Index = 0; Index < Enum.NumEnums(); ++Index)
	{
		const int64 Flag = Enum.GetValueByIndex(Index);
		if ((Flag & Missing) != 0 && (Flag & ~Bits) == 0)
		{
			Names.Add(Enum.GetNameStringByIndex(Index));
			Missing &= ~Flag;
		}
	}
	return Missing == 0 ? FString::Join(Names, TEXT("|")) : FString();
}

class FTextWriter
{
public:
	FTextWriter(FString& InOut, UObject* InParent, int32 InPortFlags, UObject* InRoot)
		: Out(InOut)
		, Parent(InParent)
		, Root(InRoot)
		, PortFlags(InPortFlags)
	{
	}

	void Write(const FProperty& Property, const void* Value, const void* Default = nullptr)
	{
		if (const auto* Struct = CastField<FStructProperty>(&Property))
		{
			WriteStruct(*Struct->Struct, Value, Default, true);
		}
		else if (const auto* Container = CastField<FContainerProperty>(&Property))
		{
			WriteList([&](FTextWriter& List) { List.WriteElements(*Container, Value); });
		}
		else if (const auto* Number = CastField<FNumericProperty>(&Property))
		{
			WriteNumber(*Number, Number->GetIntPropertyEnum(), Value);
		}
		else
		{
			WriteLeaf(Property, Value);
		}
	}

	void WriteStruct(const UScriptStruct& Struct, const void* Value, const void* Default, bool bAllowNative)
	{
		const FCppStructOps* Ops = Struct.GetCppStructOps();
		if (FString Text; bAllowNative && Ops && Ops->ExportTextItem
			&& Ops->ExportTextItem(Text, Value, Default, Parent, PortFlags, Root))
		{
			Out += Text;
			return;
		}
		const FCoreStructText* Form = bAllowNative ? FCoreStructText::Find(Struct) : nullptr;
		if (FString Word; Form && Form->Write(Value, Word))
		{
			WritePath(Word);
			return;
		}
		WriteList(
			[&](FTextWriter& List)
			{
				for (const FProperty* Member : TFieldRange<FProperty>(&Struct))
				{
					List.WriteMember(*Member, Value, Default == Value ? nullptr : Default);
				}
			});
	}

private:
	bool IsDelimited() const { return (PortFlags & PPF_Delimited) != 0; }

	void WriteList(TFunctionRef<void(FTextWriter& List)> WriteItems)
	{
		FTextWriter List(Out, Parent, PortFlags | PPF_Delimited, Root);
		Out += '(';
		WriteItems(List);
		Out += ')';
	}

	FTextWriter& NextItem()
	{
		Out += bHasItems ? TEXT(",") : TEXT("");
		bHasItems = true;
		return *this;
	}

	void WriteMember(const FProperty& Member, const void* Struct, const void* Defaults)
	{
		if ((PortFlags & PPF_Copy) && Member.HasAnyPropertyFlags(CPF_TextExportTransient))
		{
			return;
		}
		for (int32 Index = 0; Index < Member.ArrayDim; ++Index)
		{
			const void* Value = Member.ContainerPtrToValuePtr<void>(Struct, Index);
			const void* Default = Defaults ? Member.ContainerPtrToValuePtr<void>(Defaults, Index) : nullptr;
			if (!Default || !Member.Identical(Value, Default, PortFlags))
			{
				NextItem();
				Member.GetFName().AppendString(Out);
				Out += Member.ArrayDim > 1 ? FString::Printf(TEXT("[%d]="), Index) : FString(TEXT("="));
				Write(Member, Value, Default);
			}
		}
	}

	void WriteElements(const FContainerProperty& Container, const void* Value)
	{
		const FProperty& Element = *Container.GetFirstInner();
		if (const auto* Array = CastField<FArrayProperty>(&Container))
		{
			const FScriptArrayHelper Elements(Array, Value);
			for (int32 Index = 0; Index < Elements.Num(); ++Index)
			{
				NextItem().Write(Element, Elements.GetElementPtr(Index));
			}
		}
		else if (const auto* Optional = CastField<FOptionalProperty>(&Container))
		{
			if (const void* Held = Optional->GetValuePointerForReadIfSet(Value))
			{
				Write(Element, Held);
			}
		}
		else
		{
			FScriptKeyedHelper(&Container, Value)
				.ForEachEntry([&](FKeyedEntry Entry) { NextItem().WriteEntry(Container, Entry); });
		}
	}

	void WriteEntry(const FContainerProperty& Container, FKeyedEntry Entry)
	{
		if (!Entry.Value)
		{
			Write(*Container.GetFirstInner(), Entry.Key);
			return;
		}
		WriteList(
			[&](FTextWriter& Pair)
			{
				Pair.NextItem().Write(*Container.GetFirstInner(), Entry.Key);
				Pair.NextItem().Write(*Container.GetSecondInner(), Entry.Value);
			});
	}

	void WriteNumber(const FNumericProperty& Number, const UEnum* Enum, const void* Value)
	{
		if (!Enum)
		{
			VisitNumber(Number, Value, [this](auto Typed) { AppendNumberText(Out, Typed); });
			return;
		}
		const int64 Bits = Number.GetSignedIntPropertyValue(Value);
		FString Names = Enum->GetNameStringByValue(Bits);
		if (Enum->HasAnyEnumFlags(EEnumFlags::Flags) && (Names.IsEmpty() || Names.EndsWith(TEXT("_MAX"))))
		{
			Names = SpellFlags(*Enum, Bits);
		}
		if (!Names.IsEmpty())
		{
			Out += Names;
			return;
		}
		Out += Enum->GetName();
		WriteList([&](FTextWriter& List) { List.WriteNumber(Number, nullptr, Value); });
	}

	void WriteLeaf(const FProperty& Property, const void* Value)
	{
		switch (Property.GetKind())
		{
		case EPropertyKind::Bool:
			Out += PropertyAs<FBoolProperty>(Property).GetPropertyValue(Value) ? TEXT("True") : TEXT("False");
			return;
		case EPropertyKind::Enum:
			return WriteNumber(*PropertyAs<FEnumProperty>(Property).GetUnderlyingProperty(),
				PropertyAs<FEnumProperty>(Property).GetEnum(), Value);
		case EPropertyKind::String: return WriteString(FStrProperty::GetPropertyValue(Value), IsDelimited());
		case EPropertyKind::StdString: return WriteString(FStdStringProperty::GetPropertyValue(Value), IsDelimited());
		case EPropertyKind::Name: return WriteWord(FNameProperty::GetPropertyValue(Value).ToString());
		case EPropertyKind::Text:
			return FTextStringHelper::WriteToBuffer(Out, FTextProperty::GetPropertyValue(Value), IsDelimited());
		case EPropertyKind::SoftObject:
		case EPropertyKind::SoftClass: return WritePath(FSoftObjectProperty::GetPropertyValue(Value).ToString());
		case EPropertyKind::Interface:
			return WriteObject(PropertyAs<FInterfaceProperty>(Property).GetObjectPropertyValue(Value));
		case EPropertyKind::Delegate: return WriteBinding(FDelegateProperty::GetPropertyValue(Value));
		case EPropertyKind::MulticastDelegate:
			return WriteList(
				[&](FTextWriter& List) { List.WriteBindings(FMulticastDelegateProperty::GetPropertyValue(Value)); });
		default: return WriteObject(PropertyAs<FObjectPropertyBase>(Property).GetObjectPropertyValue(Value));
		}
	}

	void WriteString(FStringView Text, bool bQuoted) { bQuoted ? AppendQuotedString(Out, Text) : void(Out += Text); }

	/** For text whose outer spaces and quotes an import would otherwise take off. */
	void WriteWord(FStringView Text)
	{
		WriteString(Text, IsDelimited() || Text.StartsWith('"') || Text.TrimStartAndEnd().Len() != Text.Len());
	}

	void WritePath(const FString& Path) { Path.IsEmpty() ? void(Out += TEXT("None")) : WriteWord(Path); }

	void WriteObject(const UObject* Object)
	{
		WritePath(Object ? FString::Printf(TEXT("%s'%s'"), *Object->GetClass()->GetPathName(), *Object->GetPathName())
						 : FString());
	}

	void WriteBinding(const FScriptDelegate& Binding)
	{
		WritePath(Binding.GetUObject() ? Binding.ToString() : FString());
	}

	void WriteBindings(const FMulticastScriptDelegate& Delegate)
	{
		for (const FScriptDelegate& Binding : Delegate.GetInvocationList())
		{
			if (Binding.GetUObject())
			{
				NextItem().WriteBinding(Binding);
			}
		}
	}

	FString& Out;
	UObject* Parent;
	UObject* Root;
	int32 PortFlags;
	bool bHasItems = false;
};

/** Shows Use one single value of a member, which comes from the getter if there is one. */
void WithMemberValue(
	const FProperty& Property, const void* Container, int32 ArrayIndex, TFunctionRef<void(const void*)> Use)
{
	const void* Stored = Property.ContainerPtrToValuePtr<void>(Container, ArrayIndex);
	if (!Property.HasGetter())
	{
		Use(Stored);
		return;
	}
	const FScopedPropertyValue Copy(&Property);
	GetValueAsStored(Property, Container, Copy.Get());
	Use(SingleValueAt(Property, Copy.Get(), ArrayIndex));
}
}
}

void FProperty::ExportTextItem_Direct(FString& Out, const void* Value, const void* Default, UObject* Parent,
	int32 PortFlags, UObject* ExportRootScope) const
{
	ZConstruct::Detail::FTextWriter(Out, Parent, PortFlags, ExportRootScope).Write(*this, Value, Default);
}

void FProperty::ExportTextItem_InContainer(FString& Out, const void* Container, const void* Default, UObject* Parent,
	int32 PortFlags, UObject* ExportRootScope) const
{
	ZConstruct::Detail::WithMemberValue(*this, Container, 0,
		[&](const void* Value) { ExportTextItem_Direct(Out, Value, Default, Parent, PortFlags, ExportRootScope); });
}

bool FProperty::ExportText_Direct(FString& Out, const void* Value, const void* Delta, UObject* Parent, int32 PortFlags,
	UObject* ExportRootScope) const
{
	if (Delta && Delta != Value && Identical(Value, Delta, PortFlags))
	{
		return false;
	}
	ExportTextItem_Direct(Out, Value, Delta, Parent, PortFlags, ExportRootScope);
	return true;
}

bool FProperty::ExportText_InContainer(int32 ArrayIndex, FString& Out, const void* Container,
	const void* DeltaContainer, UObject* Parent, int32 PortFlags, UObject* ExportRootScope) const
{
	const void* Delta = DeltaContainer && DeltaContainer != Container ? ValueIn(DeltaContainer, ArrayIndex) : nullptr;
	if (Delta && Identical(ValueIn(Container, ArrayIndex), Delta, PortFlags))
	{
		return false;
	}
	ZConstruct::Detail::WithMemberValue(*this, Container, ArrayIndex,
		[&](const void* Value) { ExportTextItem_Direct(Out, Value, Delta, Parent, PortFlags, ExportRootScope); });
	return true;
}

void UScriptStruct::ExportText(FString& Out, const void* Value, const void* Defaults, UObject* Owner, int32 PortFlags,
	UObject* ExportRootScope, bool bAllowNativeOverride) const
{
	ZConstruct::Detail::FTextWriter(Out, Owner, PortFlags, ExportRootScope)
		.WriteStruct(*this, Value, Defaults, bAllowNativeOverride);
}
