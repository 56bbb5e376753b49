#pragma once

#include "CoreTypes.h"

struct FDefaultAllocator;
struct FDefaultSetAllocator;

template <class T, class Allocator = FDefaultAllocator>
class TArray;

template <class T, class SizeType = int32>
class TArrayView;

template <class T, class SizeType = int32>
using TConstArrayView = TArrayView<const T, SizeType>;

template <class... Types>
struct TTuple;

template <class KeyType, class ValueType>
using TPair = TTuple<KeyType, ValueType>;

template <class T, bool bAllowDuplicateKeys = false>
struct DefaultKeyFuncs;

template <class KeyType, class ValueType, bool bAllowDuplicateKeys>
struct TDefaultMapHashableKeyFuncs;

template <class T, class KeyFuncs = DefaultKeyFuncs<T>, class Allocator = FDefaultSetAllocator>
class TSet;

template <class KeyType, class ValueType, class Allocator = FDefaultSetAllocator,
	class KeyFuncs = TDefaultMapHashableKeyFuncs<KeyType, ValueType, false>>
class TMap;

template <class KeyType, class ValueType, class Allocator = FDefaultSetAllocator,
	class KeyFuncs = TDefaultMapHashableKeyFuncs<KeyType, ValueType, true>>
class TMultiMap;

namespace ZConstruct::Detail
{
/** Whether a TWrapper is a TPointer and nothing more, so that arrays of the two convert. */
template <class TWrapper, class TPointer>
inline constexpr bool bWrapsPointer = false;
}
