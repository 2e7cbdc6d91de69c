#pragma once

// Only to save build time: each file still includes what it uses.
#include <qgsapplication.h>
#include <qgscoordinatetransform.h>
#include <qgsprocessingalgorithm.h>
#include <qgsprocessingprovider.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include <filesystem>
#include <span>
