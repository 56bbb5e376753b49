#pragma once

#include "UObject/NameTypes.h"

namespace ZConstruct::Detail
{
/** Becomes an FName where it is used, so that nothing runs before main. */
struct FPredefinedName
{
	operator FName() const { return Text; }
	friend bool operator==(FName Left, FPredefinedName Right) { return Left == FName(Right.Text); }

	const TCHAR* Text;
};
}

#define ZC_PREDEFINE_NAME(Text) \
	inline constexpr ZConstruct::Detail::FPredefinedName NAME_##Text \
	{ \
		#Text \
	}

ZC_PREDEFINE_NAME(Default);
ZC_PREDEFINE_NAME(Game);
ZC_PREDEFINE_NAME(Engine);
ZC_PREDEFINE_NAME(Core);
ZC_PREDEFINE_NAME(CoreUObject);
ZC_PREDEFINE_NAME(Object);
ZC_PREDEFINE_NAME(Class);
ZC_PREDEFINE_NAME(ScriptStruct);
ZC_PREDEFINE_NAME(Function);
ZC_PREDEFINE_NAME(Enum);
ZC_PREDEFINE_NAME(Package);
ZC_PREDEFINE_NAME(Actor);
ZC_PREDEFINE_NAME(Pawn);
ZC_PREDEFINE_NAME(Name);
ZC_PREDEFINE_NAME(Self);
ZC_PREDEFINE_NAME(Timer);
ZC_PREDEFINE_NAME(Error);
ZC_PREDEFINE_NAME(Warning);
ZC_PREDEFINE_NAME(Vector);
ZC_PREDEFINE_NAME(Vector2D);
ZC_PREDEFINE_NAME(Vector4);
ZC_PREDEFINE_NAME(Rotator);
ZC_PREDEFINE_NAME(Quat);
ZC_PREDEFINE_NAME(Transform);
ZC_PREDEFINE_NAME(Matrix);
ZC_PREDEFINE_NAME(Plane);
ZC_PREDEFINE_NAME(Box);
ZC_PREDEFINE_NAME(Color);
ZC_PREDEFINE_NAME(LinearColor);
ZC_PREDEFINE_NAME(IntPoint);
ZC_PREDEFINE_NAME(IntVector);
ZC_PREDEFINE_NAME(Guid);
ZC_PREDEFINE_NAME(DateTime);
ZC_PREDEFINE_NAME(Timespan);
ZC_PREDEFINE_NAME(SoftObjectPath);
ZC_PREDEFINE_NAME(SoftClassPath);
ZC_PREDEFINE_NAME(BoolProperty);
ZC_PREDEFINE_NAME(ByteProperty);
ZC_PREDEFINE_NAME(Int8Property);
ZC_PREDEFINE_NAME(Int16Property);
ZC_PREDEFINE_NAME(IntProperty);
ZC_PREDEFINE_NAME(Int64Property);
ZC_PREDEFINE_NAME(UInt16Property);
ZC_PREDEFINE_NAME(UInt32Property);
ZC_PREDEFINE_NAME(UInt64Property);
ZC_PREDEFINE_NAME(FloatProperty);
ZC_PREDEFINE_NAME(DoubleProperty);
ZC_PREDEFINE_NAME(EnumProperty);
ZC_PREDEFINE_NAME(NameProperty);
ZC_PREDEFINE_NAME(StrProperty);
ZC_PREDEFINE_NAME(TextProperty);
ZC_PREDEFINE_NAME(ObjectProperty);
ZC_PREDEFINE_NAME(SoftObjectProperty);
ZC_PREDEFINE_NAME(InterfaceProperty);
ZC_PREDEFINE_NAME(StructProperty);
ZC_PREDEFINE_NAME(ArrayProperty);
ZC_PREDEFINE_NAME(SetProperty);
ZC_PREDEFINE_NAME(MapProperty);
ZC_PREDEFINE_NAME(OptionalProperty);
ZC_PREDEFINE_NAME(DelegateProperty);
ZC_PREDEFINE_NAME(MulticastDelegateProperty);

#undef ZC_PREDEFINE_NAME
