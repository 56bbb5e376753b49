#include "UObject/PropertyValueIterator.h"

#include "UObject/PropertyWalker.h"

using FValueLevel = TArray<FPropertyValueIterator::BasePairType>;

static void PushValueLevel(TArray<FValueLevel>& Levels, FValueLevel Level)
{
	for (int32 Index = 0; Index < Level.Num() / 2; ++Index)
	{
		Level.Swap(Index, Level.Num() - 1 - Index);
	}
	if (!Level.IsEmpty())
	{
		Levels.Add(MoveTemp(Level));
	}
}

static bool IsLeftOutAsDeprecated(const FProperty* Property, EFieldIteratorFlags::DeprecatedPropertyFlags Deprecated)
{
	return Deprecated == EFieldIteratorFlags::ExcludeDeprecated && Property->HasAnyPropertyFlags(CPF_Deprecated);
}

FPropertyValueIterator::FPropertyValueIterator(const FFieldClass* InClass, const UStruct* Struct, const void* Container,
	EPropertyValueIteratorFlags InFlags, EFieldIteratorFlags::DeprecatedPropertyFlags InDeprecated)
	: Class(InClass)
	, Flags(InFlags)
	, Deprecated(InDeprecated)
{
	FValueLevel Level;
	for (const FProperty* Property : TFieldRange<FProperty>(Struct, EFieldIteratorFlags::IncludeSuper, Deprecated))
	{
		for (int32 Index = 0; Index < Property->ArrayDim; ++Index)
		{
			Level.Emplace(Property, Property->ContainerPtrToValuePtr<void>(Container, Index));
		}
	}
	PushValueLevel(Levels, MoveTemp(Level));
	if (*this && !Key()->IsA(Class))
	{
		++*this;
	}
}

void FPropertyValueIterator::operator++()
{
	do
	{
		Step();
	} while (*this && !Key()->IsA(Class));
}

void FPropertyValueIterator::Step()
{
	// Listed only now, so that the loop's body may change the value that it was given.
	FValueLevel Held;
	if (!std::exchange(bSkip, false) && Flags == EPropertyValueIteratorFlags::FullRecursion)
	{
		// The walk takes a container. Within that made-up one, only the first element is this value.
		const void* Container = static_cast<const uint8*>(Value()) - Key()->GetOffset_ForInternal();
		WalkPropertyValues(Key(), Container,
			[&](const FPropertyWalkStep& Visited)
			{
				if (!Visited.Parent)
				{
					return Visited.Value == Value() ? EPropertyWalk::Enter : EPropertyWalk::Stop;
				}
				if (!IsLeftOutAsDeprecated(Visited.Property, Deprecated))
				{
					Held.Emplace(Visited.Property, Visited.Value);
				}
				return EPropertyWalk::Skip;
			});
	}
	if (!Held.IsEmpty())
	{
		PushValueLevel(Levels, MoveTemp(Held));
		return;
	}
	while (!Levels.IsEmpty() && Levels.Last().Num() == 1)
	{
		Levels.Pop();
	}
	if (!Levels.IsEmpty())
	{
		Levels.Last().Pop();
	}
}

void FPropertyValueIterator::GetPropertyChain(TArray<const FProperty*>& OutChain) const
{
	for (int32 Depth = Levels.Num() - 1; Depth >= 0; --Depth)
	{
		OutChain.Add(Levels[Depth].Last().Key);
	}
}
