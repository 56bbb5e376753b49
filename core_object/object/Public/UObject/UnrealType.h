#pragma once

// Every class of property, with the iterators and helpers that go with them.

#include "UObject/ArrayProperty.h"
#include "UObject/BoolProperty.h"
#include "UObject/DelegateProperty.h"
#include "UObject/EnumProperty.h"
#include "UObject/FieldIterator.h"
#include "UObject/FieldPath.h"
#include "UObject/MapProperty.h"
#include "UObject/NumericProperty.h"
#include "UObject/ObjectProperty.h"
#include "UObject/PropertyChangedEvent.h"
#include "UObject/PropertyOptional.h"
#include "UObject/PropertyValueIterator.h"
#include "UObject/ReferenceFinder.h"
#include "UObject/SetProperty.h"
#include "UObject/StrProperty.h"
#include "UObject/StructOnScope.h"
#include "UObject/StructProperty.h"
#include "UObject/TextProperty.h"
