#include "UObject/RuntimeClassBuilder.h"

#include "CollectorLifetime.h"
#include "ObjectConstruction.h"
#include "ObjectTable.h"
#include "RuntimeProperties.h"
#include "TypeTable.h"
#include "UObject/CollectionBlock.h"
#include "UObject/LoadPackage.h"

using namespace ZConstruct::Detail;

static FStatus CheckRuntimeName(FStringView Name)
{
	constexpr int32 MaxLength = 256;
	bool bValid = !Name.IsEmpty() && Name.Len() <= MaxLength && !FChar::IsDigit(Name[0]) && Name != "None";
	for (const TCHAR Char : Name)
	{
		bValid = bValid && (FChar::IsAlnum(Char) || Char == '_' || (Char & 0x80));
	}
	return bValid
		? FStatus::Ok()
		: FStatus::Errorf(
			  "a name is up to %d letters, digits and underscores, starts with no digit, and is not None.", MaxLength);
}

/** Empty if a class made at run time can derive from it. */
static FString WhyNoParent(const UClass& Parent)
{
	if (Parent.HasAnyClassFlags(CLASS_Interface))
	{
		return "is an interface: list it among the interfaces instead";
	}
	if (Parent.HasAnyClassFlags(CLASS_Intrinsic) && &Parent != UObject::StaticClass())
	{
		return "is part of the type system";
	}
	if (Parent.HasAnyClassFlags(CLASS_Native))
	{
		return Parent.ClassConstructor ? "" : "has pure virtual functions, which only C++ can supply";
	}
	const UObject* Defaults = Parent.GetDefaultObject(false);
	return IsValid(Defaults) && !Defaults->HasAnyFlags(RF_NeedInitialization)
		? ""
		: "is not finished, because it needs this class itself";
}

static FStatus AddRuntimeProperty(
	UClass& Class, const FRuntimePropertyDefinition& Definition, FRuntimeClassFinder FindClass)
{
	constexpr int64 MaxObjectSize = 16 << 20;
	if (FStatus Status = CheckRuntimeName(Definition.Name); !Status)
	{
		return Status;
	}
	const FName Name(Definition.Name);
	if (const FProperty* Inherited = Class.GetSuperClass()->FindPropertyByName(Name))
	{
		return FStatus::Errorf("it would hide %s.%s. To change that one's value, override its default.",
			*Inherited->GetOwnerClass()->GetName(), *Inherited->GetName());
	}
	FField** Tail = &Class.ChildProperties;
	for (; *Tail; Tail = &(*Tail)->Next)
	{
		if ((*Tail)->GetFName() == Name)
		{
			return FStatus::Error("an earlier property has that name (names ignore case).");
		}
	}

	TResult<TUniquePtr<FProperty>> Parsed = ParsePropertyType(Definition.Type, Class, Name, FindClass);
	if (FStatus Status = Parsed ? ApplyPropertySpecifiers(Definition.Specifiers, **Parsed)
								: Parsed.GetStatus().WithContext("type '" + Definition.Type.Left(100) + "'");
		!Status)
	{
		return Status;
	}
	FProperty& Property = **Parsed;
	for (const auto& [Key, Value] : Definition.Meta)
	{
		Property.SetMetaData(Key, Value);
	}
	Property.Link();
	const int32 Offset = Align(Class.PropertiesSize, Property.GetMinAlignment());
	if (Offset + int64(Property.ArrayDim) * Property.GetElementSize() > MaxObjectSize)
	{
		return FStatus::Errorf("an instance would be larger than %lld MiB. Use a TArray.", MaxObjectSize >> 20);
	}
	Property.SetOffset_Internal(Offset);
	Class.PropertiesSize = Offset + Property.GetSize();
	Class.MinAlignment = FMath::Max(Class.MinAlignment, Property.GetMinAlignment());
	*Tail = (*Parsed).Release();
	return FStatus::Ok();
}

/** Fails if the path leaves Defaults by a pointer, since the value there belongs to someone else. */
static FStatus CheckPathStaysInside(UObject* Defaults, FStringView Path)
{
	for (int32 Dot = Path.Find("."); Dot != INDEX_NONE; Dot = Path.Find(".", Dot + 1))
	{
		const UObject* Object = GetPropertyValue<UObject*>(Defaults, Path.Left(Dot)).GetValueOr(nullptr);
		if (Object && Object != Defaults && !Object->IsIn(Defaults))
		{
			return FStatus::Errorf("%s is not a subobject of this class.", *Object->GetPathName());
		}
	}
	return FStatus::Ok();
}

/** Takes a class that failed, with its defaults, out of every table at once. The collector frees them. */
static void DiscardRuntimeClass(UClass* Class)
{
	TArray<UObject*> Objects;
	if (UObject* Defaults = Class->GetDefaultObject(false))
	{
		Objects.Add(Defaults);
	}
	for (int32 Index = 0; Index < Objects.Num(); ++Index)
	{
		GObjectTable.GetInners(Objects[Index], Objects);
	}
	Objects.Add(Class);
	for (UObject* Object : Objects)
	{
		Object->RemoveFromRoot();
		Object->MarkAsGarbage();
		GObjectTable.Unlist(Object);
	}
}

FRuntimeClassBuilder::FRuntimeClassBuilder(FStringView InName, const UClass* InParent)
	: Name(InName)
	, Parent(InParent)
{
}

FRuntimeClassBuilder& FRuntimeClassBuilder::AddProperty(FRuntimePropertyDefinition Property)
{
	Properties.Add(MoveTemp(Property));
	return *this;
}

FRuntimeClassBuilder& FRuntimeClassBuilder::AddProperty(
	FStringView PropertyName, FStringView Type, FStringView Specifiers, TMap<FName, FString> PropertyMeta)
{
	return AddProperty({FString(PropertyName), FString(Type), FString(Specifiers), MoveTemp(PropertyMeta)});
}

FRuntimeClassBuilder& FRuntimeClassBuilder::AddInterface(const UClass* Interface)
{
	Interfaces.Add(Interface);
	return *this;
}

FRuntimeClassBuilder& FRuntimeClassBuilder::SetMetaData(FName Key, FString Value)
{
	Meta.Add(Key, MoveTemp(Value));
	return *this;
}

FRuntimeClassBuilder& FRuntimeClassBuilder::SetAbstract(bool bInAbstract)
{
	bAbstract = bInAbstract;
	return *this;
}

FRuntimeClassBuilder& FRuntimeClassBuilder::SetDefaultText(FStringView Path, FStringView Text)
{
	return AddOverride(Path,
		[Held = FString(Text)](UObject* Defaults, FStringView At) { return SetPropertyText(Defaults, At, Held); });
}

FRuntimeClassBuilder& FRuntimeClassBuilder::EditDefaults(TFunction<FStatus(UObject*)> Edit)
{
	Overrides.Add(MoveTemp(Edit));
	return *this;
}

FRuntimeClassBuilder& FRuntimeClassBuilder::AddOverride(
	FStringView Path, TFunction<FStatus(UObject*, FStringView)> Assign)
{
	return EditDefaults(
		[At = FString(Path), Assign = MoveTemp(Assign)](UObject* Defaults)
		{
			const FStatus Inside = CheckPathStaysInside(Defaults, At);
			return (Inside ? Assign(Defaults, At) : Inside).WithContext("the default of '" + At + "'");
		});
}

TResult<UClass*> FRuntimeClassBuilder::Build(UPackage* Package) const
{
	RequireObjectSystem("Making a class", "FRuntimeClassBuilder::Build");
	TResult<UClass*> Class = Make(Package ? Package : CreatePackage("/Runtime/Classes"),
		[](FStringView ClassName) { return TryLoadClass(ClassName); });
	return Class ? Class : Class.GetStatus().WithContext("Cannot make the class '" + Name + "'");
}

FStatus FRuntimeClassBuilder::CheckDefinition(const UPackage& Package) const
{
	if (FStatus Status = CheckRuntimeName(Name); !Status)
	{
		return Status;
	}
	for (const FString& Needed : {Name, "Default__" + Name})
	{
		if (const UObject* Holder = GObjectTable.Find(&Package, FName(Needed)))
		{
			return FStatus::Errorf("%s has that name.", *Holder->GetFullName());
		}
	}
	if (!Parent)
	{
		return FStatus::Error("its parent is null.");
	}
	if (const FString Reason = WhyNoParent(*Parent); !Reason.IsEmpty())
	{
		return FStatus::Errorf("its parent %s %s.", *Parent->GetName(), *Reason);
	}
	for (const UClass* Interface : Interfaces)
	{
		if (!Interface || !Interface->HasAnyClassFlags(CLASS_Interface))
		{
			return FStatus::Errorf("%s is not an interface.", *GetNameSafe(Interface));
		}
		if (Interface->HasMetaData("CannotImplementInterfaceInBlueprint"))
		{
			return FStatus::Errorf("only C++ can implement the interface %s.", *Interface->GetName());
		}
	}
	return FStatus::Ok();
}

TResult<UClass*> FRuntimeClassBuilder::Make(UPackage* Package, FClassFinder FindClass) const
{
	if (FStatus Status = CheckDefinition(*Package); !Status)
	{
		return Status;
	}
	// The class exists from the start, so that its properties can point to it. It is abstract until it is linked.
	const FCollectionBlock Block;
	auto* Class = NewObject<UClass>(Package, FName(Name), RF_Public | RF_Transient);
	Class->SetSuperStruct(const_cast<UClass*>(Parent));
	Class->ClassFlags = (Parent->ClassFlags & CLASS_Inherit) | CLASS_CompiledFromBlueprint | CLASS_Abstract;
	Class->ClassWithin = Parent->ClassWithin;
	Class->ClassConfigName = Parent->ClassConfigName;
	Class->ClassAddReferencedObjects = Parent->ClassAddReferencedObjects;
	Class->PropertiesSize = Parent->PropertiesSize;
	Class->MinAlignment = Parent->MinAlignment;

	const auto FindThisOrOther = [&](FStringView ClassName)
	{ return ClassName == Name ? TResult<UClass*>(Class) : FindClass(ClassName); };
	if (FStatus Status = Complete(*Class, FindThisOrOther); !Status)
	{
		DiscardRuntimeClass(Class);
		return Status;
	}
	GTypeTable.Add(Class);
	return Class;
}

FStatus FRuntimeClassBuilder::Complete(UClass& Class, FClassFinder FindClass) const
{
	for (const FRuntimePropertyDefinition& Definition : Properties)
	{
		if (const FStatus Status = AddRuntimeProperty(Class, Definition, FindClass); !Status)
		{
			const auto Index = static_cast<int32>(&Definition - Properties.GetData());
			return Status.WithContext(FString::Printf("Properties[%d] '%s'", Index, *Definition.Name.Left(100)));
		}
	}
	for (const UClass* Interface : Interfaces)
	{
		if (!Class.ImplementsInterface(Interface))
		{
			Class.Interfaces.Add({const_cast<UClass*>(Interface), nullptr});
		}
	}
	for (const auto& [Key, Value] : Meta)
	{
		Class.SetMetaData(Key, Value);
	}
	Class.ClassConstructor = Parent->ClassConstructor;
	Class.ClassFlags &= bAbstract ? ~CLASS_None : ~CLASS_Abstract;
	Class.StaticLink();
	AssembleTokenStreams({&Class});

	FStatus Status;
	CreateDefaultObjectWith(&Class,
		[&](UObject* Defaults)
		{
			for (int32 Index = 0; Status && Index < Overrides.Num(); ++Index)
			{
				Status = Overrides[Index](Defaults);
			}
		});
	return Status;
}
