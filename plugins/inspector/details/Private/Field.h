#pragma once

#include "DetailsService.h"
#include "ValueText.h"

namespace ZConstruct::Details
{
/** One row of the panel: a value somewhere in an object, with what its metadata and its holders say of it. */
struct FFieldPlace
{
	/** An element has the metadata of its container. */
	const FProperty* GetDeclaration() const { return Property->GetOwnerProperty(); }
	const FString& GetMetaData(FName Key) const { return GetDeclaration()->GetMetaData(Key); }

	const FProperty* Property = nullptr;
	void* Value = nullptr;

	/** The same place in the archetype, or null. */
	const void* Default = nullptr;
	FString Path = {};
	FString Label = {};

	/** Why it cannot be edited. Empty if it can. */
	FString Lock = {};

	/** A fault in its metadata. */
	FString Warning = {};
	bool bHidden = false;

	/** Its place in the container that holds it, if one does. */
	int32 Index = INDEX_NONE;

	/** Stands for all the elements of a static array. */
	bool bIsStaticArray = false;

	/** Edited in one piece, as text, even if it has parts. So are keys and parameters. */
	bool bIsWhole = false;
};

/** A copy of one member of an object, at its own offset in a container that holds nothing else. */
class FMemberCopy
{
public:
	UE_NONCOPYABLE(FMemberCopy)

	/** Reads through the getter, if there is one. */
	FMemberCopy(const UObject* Object, const FProperty* InProperty);
	~FMemberCopy();

	void* GetContainer() const { return Container; }
	void* GetValue() const { return Property->ContainerPtrToValuePtr<void>(Container); }

	/** Writes through the setter, if there is one. */
	void WriteTo(UObject* Object) const;

private:
	const FProperty* Property;
	void* Container;
};

/** A property of an object, whose value is at Value: in the object, or in a copy. */
FFieldPlace MakeMemberPlace(const UObject* Object, const FProperty* Property, void* Value, const FDetailsRules& Rules);
FFieldPlace MakeParameterPlace(const FProperty* Parameter, void* Frame);

/** The members of a struct, or a range of a container's elements. For a map, these are the values. */
TArray<FFieldPlace> GetParts(const FFieldPlace& Place, int32 First = 0, int32 Count = MAX_int32);
FFieldPlace GetKeyOfMap(const FFieldPlace& Map, int32 Index);

/** INDEX_NONE unless it is a container or a static array. */
int32 CountElements(const FFieldPlace& Place);

/** The property that a path begins with. */
TResult<FProperty*> FindMember(const UStruct* Type, const FString& Path);

/** Every place on the way, from Member to the one that Path names. */
TResult<TArray<FFieldPlace>> FollowPath(const FFieldPlace& Member, const FString& Path);

// Questions about a property

/** For a number or an enum, what reads and writes it. Otherwise null. */
const FNumericProperty* GetNumberProperty(const FProperty* Property);
double ReadNumber(const FNumericProperty* Number, const void* Value);
const UEnum* GetEnumOf(const FProperty* Property);
bool IsReference(const FProperty* Property);
UObject* GetReferenced(const FProperty* Property, const void* Value);

/** A struct of two to four numbers, which is shown on one line. */
bool IsVectorLike(const FProperty* Property);

/** A struct with a text form of its own, such as a GUID or a path. */
bool IsTextLike(const FProperty* Property);

/** Whether the field owns its object, so that choosing a class makes a new one. */
bool IsInstanced(const FFieldPlace& Place);
bool IsBitmask(const FFieldPlace& Place);
bool IsResizable(const FFieldPlace& Place);
}
