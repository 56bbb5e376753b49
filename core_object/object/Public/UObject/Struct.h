#pragma once

#include "UObject/MetaDataHolder.h"
#include "UObject/NameLookup.h"
#include "UObject/ObjectDeclaration.h"
#include "UObject/SoftObjectPath.h"

class FText;

namespace ZConstruct::Detail
{
struct FTypeBuilder;
}

/** The base of the objects that describe types and functions. */
class COREUOBJECT_API UField : public UObject, public FMetaDataHolder
{
	ZC_CLASS_BODY(UField, UObject, )

public:
	/** This field, or its nearest outer, that is a class or a struct. */
	UClass* GetOwnerClass() const;
	UStruct* GetOwnerStruct() const;

	/** The DisplayName metadata, or else the name split into words. */
	FText GetDisplayNameText() const;

	/** The doc comment or ToolTip metadata, or else the display name. */
	FText GetToolTipText(bool bShortTooltip = false) const;
	FString GetAuthoredName() const { return GetName(); }

	/** The next function of the same class. */
	UField* Next = nullptr;
};

/**
 * Anything that has properties: a class, a struct, or a function with its parameters.
 * Walk them with TFieldIterator<FProperty> from UObject/UnrealType.h.
 */
class COREUOBJECT_API UStruct : public UField
{
	ZC_CLASS_BODY(UStruct, UField, )

public:
	UStruct();
	~UStruct() override;

	UStruct* GetSuperStruct() const { return SuperStruct; }
	void SetSuperStruct(UStruct* NewSuper);
	UStruct* GetInheritanceSuper() const { return SuperStruct; }
	FTopLevelAssetPath GetStructPathName() const { return FTopLevelAssetPath(this); }

	/** Whether this is Base or derives from it. One array look-up. */
	bool IsChildOf(const UStruct* Base) const { return Base && Base->Depth <= Depth && Bases[Base->Depth] == Base; }

	template <class T>
	bool IsChildOf() const
	{
		if constexpr (requires { T::StaticStruct(); })
		{
			return IsChildOf(T::StaticStruct());
		}
		else
		{
			return IsChildOf(T::StaticClass());
		}
	}

	/** An own or inherited property, or null. */
	FProperty* FindPropertyByName(FName Name) const { return static_cast<FProperty*>(PropertyLookup.Find(Name)); }

	int32 GetPropertiesSize() const { return PropertiesSize; }
	int32 GetMinAlignment() const { return MinAlignment; }
	int32 GetStructureSize() const { return (PropertiesSize + MinAlignment - 1) & -MinAlignment; }

	/** "U", "A" or "F". */
	virtual const TCHAR* GetPrefixCPP() const { return TEXT("F"); }

	/** Constructs or destroys ArrayDim values in memory of this type's size and alignment. Not for classes. */
	virtual void InitializeStruct(void* Dest, int32 ArrayDim = 1) const;
	virtual void DestroyStruct(void* Dest, int32 ArrayDim = 1) const;

	/**
	 * Saves or loads the properties of Data by name, so that the bytes outlast changes to the type. Saving leaves out
	 * what equals Defaults, a value of DefaultsStruct, unless that is null or the archive is for a saved game.
	 */
	void SerializeTaggedProperties(FArchive& Archive, void* Data, const UStruct* DefaultsStruct, const void* Defaults,
		const UObject* BreakRecursionIfFullyLoad = nullptr) const;

	/** The same with no defaults. */
	void SerializeBin(FArchive& Archive, void* Data) const
	{
		SerializeTaggedProperties(Archive, Data, nullptr, nullptr);
	}

	/** Metadata from this type or the nearest parent that has the key. */
	bool GetStringMetaDataHierarchical(FName Key, FString* OutValue = nullptr) const;
	bool GetBoolMetaDataHierarchical(FName Key) const;

	/** The Link phase: completes the properties and builds the tables that depend on them. Links the parent first. */
	void StaticLink(bool bRelink = false);

	/** The properties that this type itself declares, in order. It owns them. */
	FField* ChildProperties = nullptr;

	/** The functions that this class itself declares, in order. */
	UField* Children = nullptr;

	/** Every property through FProperty::PropertyLinkNext: this type's own, then its parent's. */
	FProperty* PropertyLink = nullptr;

	int32 PropertiesSize = 0;
	int32 MinAlignment = 1;

protected:
	virtual void Link();

private:
	friend class UObjectBaseUtility;
	friend struct ZConstruct::Detail::FTypeBuilder;

	static constexpr int32 NumInlineBases = 12;

	UStruct* SuperStruct = nullptr;
	int32 Depth = 0;
	bool bLinked = false;

	// The ancestors from the root down to this type. Places past Depth repeat this type, so that a test against a
	// depth known at compile time needs no bounds check.
	const UStruct** Bases = InlineBases;
	const UStruct* InlineBases[NumInlineBases];

	ZConstruct::Detail::FNameLookup PropertyLookup;
};
