#pragma once

#include "Containers/ElementLayout.h"

// How reflection reaches a standard container. Each is recognized by its members, so none of their headers is needed.
// There is no operation that copies or compares: the element's property does that, so move-only elements compile.

namespace ZConstruct::Detail
{
enum class EStdContainer : uint8
{
	Vector,
	Array,
	Optional,
	Set,
	UnorderedSet,
	Map,
	UnorderedMap,
};

/** An element of a set or map. Key is null if there is none, and Value is null in a set. */
struct FKeyedEntry
{
	void* Key = nullptr;
	void* Value = nullptr;
};

struct FContainerOps
{
	using FVisitEntry = void (*)(void* Context, FKeyedEntry Entry);

	EStdContainer Form = EStdContainer::Vector;
	bool bDefaultPolicies = false; // With Form, Size and the elements, this settles the C++ type.
	int32 Size = 0;
	int32 Alignment = 1;
	void (*Construct)(void* Dest) = nullptr;
	void (*Destruct)(void* Container) = nullptr;
	void (*Relocate)(const void* Unused, void* To, void* From) = nullptr;
	int32 (*Num)(const void* Container) = nullptr;

	// A vector, an array, or an optional as a sequence of at most one.
	void* (*GetData)(void* Container) = nullptr;
	void (*Resize)(void* Container, int32 Count) = nullptr; // Null for an array.

	// A set or map.
	void (*Clear)(void* Container) = nullptr;
	void (*ForEach)(void* Container, void* Context, FVisitEntry Visit) = nullptr;
	FKeyedEntry (*Find)(void* Container, const void* Key) = nullptr;
	FKeyedEntry (*FindOrAdd)(void* Container, void* Key) = nullptr; // May move from Key.
	void (*Remove)(void* Container, const void* Key) = nullptr;
};

/** Whether the allocator, ordering and hash, where the container has them, are the standard library's defaults. */
template <class C>
inline constexpr bool bHasDefaultPolicies = true;
template <template <class...> class C, class TFirst, class TSecond, class... TRest>
inline constexpr bool bHasDefaultPolicies<C<TFirst, TSecond, TRest...>> = []
{
	using FContainer = C<TFirst, TSecond, TRest...>;
	if constexpr (requires { typename FContainer::mapped_type; })
	{
		return __is_same(FContainer, C<TFirst, TSecond>);
	}
	else
	{
		return __is_same(FContainer, C<TFirst>);
	}
}();

template <class C>
constexpr void AddOptionalOps(FContainerOps& Ops)
{
	Ops.Form = EStdContainer::Optional;
	Ops.Num = [](const void* Self) -> int32 { return static_cast<const C*>(Self)->has_value(); };
	Ops.GetData = [](void* Self) -> void* { return static_cast<C*>(Self)->operator->(); };
	Ops.Resize = [](void* Self, int32 Count)
	{
		C& Optional = *static_cast<C*>(Self);
		if (Count == 0)
		{
			Optional.reset();
		}
		else if (!Optional.has_value())
		{
			Optional.emplace();
		}
	};
}

template <class C>
constexpr void AddSequenceOps(FContainerOps& Ops)
{
	static_assert(__is_same(typename C::reference, typename C::value_type&),
		"std::vector<bool> has no addressable elements: use TArray<bool> or std::vector<uint8>");
	Ops.Form = EStdContainer::Array;
	Ops.GetData = [](void* Self) -> void* { return static_cast<C*>(Self)->data(); };
	if constexpr (requires { typename C::allocator_type; })
	{
		Ops.Form = EStdContainer::Vector;
		Ops.Resize = [](void* Self, int32 Count) { static_cast<C*>(Self)->resize(Count); };
	}
}

template <class C>
struct TKeyedOps
{
	using FKey = typename C::key_type;
	static constexpr bool bMap = requires { typename C::mapped_type; };
	static constexpr bool bHashed = requires { typename C::hasher; };

	static FKeyedEntry EntryAt(typename C::iterator Place)
	{
		if constexpr (bMap)
		{
			return {const_cast<FKey*>(__builtin_addressof(Place->first)), __builtin_addressof(Place->second)};
		}
		else
		{
			return {const_cast<FKey*>(__builtin_addressof(*Place)), nullptr};
		}
	}

	static void ForEach(void* Self, void* Context, FContainerOps::FVisitEntry Visit)
	{
		C& Container = *static_cast<C*>(Self);
		for (auto Place = Container.begin(); Place != Container.end(); ++Place)
		{
			Visit(Context, EntryAt(Place));
		}
	}

	static FKeyedEntry Find(void* Self, const void* Key)
	{
		const auto Place = static_cast<C*>(Self)->find(*static_cast<const FKey*>(Key));
		return Place == static_cast<C*>(Self)->end() ? FKeyedEntry() : EntryAt(Place);
	}

	static FKeyedEntry FindOrAdd(void* Self, void* Key)
	{
		FKey&& Movable = static_cast<FKey&&>(*static_cast<FKey*>(Key));
		if constexpr (bMap)
		{
			return EntryAt(static_cast<C*>(Self)->try_emplace(static_cast<FKey&&>(Movable)).first);
		}
		else
		{
			return EntryAt(static_cast<C*>(Self)->insert(static_cast<FKey&&>(Movable)).first);
		}
	}

	static constexpr void AddTo(FContainerOps& Ops)
	{
		Ops.Form = bMap ? (bHashed ? EStdContainer::UnorderedMap : EStdContainer::Map)
						: (bHashed ? EStdContainer::UnorderedSet : EStdContainer::Set);
		Ops.Clear = [](void* Self) { static_cast<C*>(Self)->clear(); };
		Ops.ForEach = ForEach;
		Ops.Find = Find;
		Ops.FindOrAdd = FindOrAdd;
		Ops.Remove = [](void* Self, const void* Key) { static_cast<C*>(Self)->erase(*static_cast<const FKey*>(Key)); };
	}
};

template <class C>
struct TContainerOps
{
	static constexpr FContainerOps Table = []
	{
		FContainerOps Ops;
		Ops.bDefaultPolicies = bHasDefaultPolicies<C>;
		Ops.Size = sizeof(C);
		Ops.Alignment = alignof(C);
		Ops.Construct = [](void* Dest) { ::new (Dest) C(); };
		Ops.Destruct = [](void* Self) { static_cast<C*>(Self)->~C(); };
		Ops.Relocate = RelocateElement<C>;
		if constexpr (requires(C& Optional) { Optional.has_value(); })
		{
			AddOptionalOps<C>(Ops);
		}
		else
		{
			Ops.Num = [](const void* Self) { return static_cast<int32>(static_cast<const C*>(Self)->size()); };
			if constexpr (requires { typename C::key_type; })
			{
				TKeyedOps<C>::AddTo(Ops);
			}
			else
			{
				AddSequenceOps<C>(Ops);
			}
		}
		return Ops;
	}();
};

template <class C>
struct TContainerOps<const C> : TContainerOps<C>
{
};
}
