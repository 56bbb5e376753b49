#include "CollisionScene.h"

#if !ZCONSTRUCT_WITH_BULLET
TUniquePtr<ZConstruct::Detail::ICollisionScene> ZConstruct::Detail::CreateCollisionScene()
{
	return nullptr;
}
#endif
