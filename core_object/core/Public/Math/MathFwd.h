#pragma once

#include "CoreTypes.h"

// Names every math type without defining any. The templates exist for float and double only, and carry CORE_API here
// because clang takes the visibility of a template from its first declaration.

class FArchive;
class FString;
class UPackageMap;

namespace UE::Math
{
template <typename T>
struct CORE_API TVector;
template <typename T>
struct CORE_API TVector2;
template <typename T>
struct CORE_API TVector4;
template <typename T>
struct CORE_API TRotator;
template <typename T>
struct CORE_API TQuat;
template <typename T>
struct CORE_API TMatrix;
template <typename T>
struct CORE_API TTransform;
template <typename T>
struct CORE_API TPlane;
template <typename T>
struct CORE_API TBox;
template <typename T>
struct CORE_API TBox2;
template <typename T>
struct CORE_API TSphere;
template <typename T>
struct CORE_API TBoxSphereBounds;
}

using FVector = UE::Math::TVector<double>;
using FVector3d = UE::Math::TVector<double>;
using FVector3f = UE::Math::TVector<float>;

using FVector2D = UE::Math::TVector2<double>;
using FVector2d = UE::Math::TVector2<double>;
using FVector2f = UE::Math::TVector2<float>;

using FVector4 = UE::Math::TVector4<double>;
using FVector4d = UE::Math::TVector4<double>;
using FVector4f = UE::Math::TVector4<float>;

using FRotator = UE::Math::TRotator<double>;
using FRotator3d = UE::Math::TRotator<double>;
using FRotator3f = UE::Math::TRotator<float>;

using FQuat = UE::Math::TQuat<double>;
using FQuat4d = UE::Math::TQuat<double>;
using FQuat4f = UE::Math::TQuat<float>;

using FMatrix = UE::Math::TMatrix<double>;
using FMatrix44d = UE::Math::TMatrix<double>;
using FMatrix44f = UE::Math::TMatrix<float>;

using FTransform = UE::Math::TTransform<double>;
using FTransform3d = UE::Math::TTransform<double>;
using FTransform3f = UE::Math::TTransform<float>;

using FPlane = UE::Math::TPlane<double>;
using FPlane4d = UE::Math::TPlane<double>;
using FPlane4f = UE::Math::TPlane<float>;

using FBox = UE::Math::TBox<double>;
using FBox3d = UE::Math::TBox<double>;
using FBox3f = UE::Math::TBox<float>;

using FBox2D = UE::Math::TBox2<double>;
using FBox2d = UE::Math::TBox2<double>;
using FBox2f = UE::Math::TBox2<float>;

using FSphere = UE::Math::TSphere<double>;
using FSphere3d = UE::Math::TSphere<double>;
using FSphere3f = UE::Math::TSphere<float>;

using FBoxSphereBounds = UE::Math::TBoxSphereBounds<double>;
using FBoxSphereBounds3d = UE::Math::TBoxSphereBounds<double>;
using FBoxSphereBounds3f = UE::Math::TBoxSphereBounds<float>;

struct FColor;
struct FIntPoint;
struct FIntRect;
struct FIntVector;
struct FLinearColor;
struct FRandomStream;

namespace ZConstruct::Detail
{
struct FIntrinsicAccess;
}
