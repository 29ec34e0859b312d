# Model-written; not reviewed by a clinician.
skin_lesion:
  name: Skin lesion
  kind: sign
  background: 0.08
  synonyms: [cutaneous lesion, skin growth, skin spot]

macules:
  name: Macules
  kind: sign
  background: 0.015
  hpo: HP:0012733
  parent: skin_lesion
  synonyms: [macular rash, macular lesions, flat spots, macular eruption]

papules:
  name: Papules
  kind: sign
  background: 0.025
  hpo: HP:0200034
  parent: skin_lesion
  synonyms: [papular, small bumps, red bumps, raised bumps]

maculopapular_rash:
  name: Maculopapular rash
  kind: sign
  background: 0.015
  parent: rash
  synonyms: [maculopapular, morbilliform, macules and papules, measles like rash]

skin_plaques:
  name: Skin plaques
  kind: sign
  background: 0.015
  hpo: HP:0200035
  parent: skin_lesion
  synonyms: [erythematous plaque, raised plaque, scaly plaque, demarcated plaque, pink plaque, violaceous plaque,
    thick plaque, indurated plaque, pruritic plaque]

skin_nodule:
  name: Skin nodule
  kind: sign
  background: 0.012
  hpo: HP:0200036
  parent: skin_lesion
  synonyms: [cutaneous nodule, erythematous nodule, ulcerated nodule, nodular skin lesion, dome shaped nodule,
    pink nodule, violaceous nodule]

subcutaneous_nodules:
  name: Subcutaneous nodules
  kind: sign
  background: 0.005
  hpo: HP:0001482
  synonyms: [nodules under skin, rheumatoid nodules, nodules elbow, nodules extensor, nodules forearm]

vesicles:
  name: Vesicles
  kind: sign
  background: 0.01
  parent: rash
  synonyms: [vesicular rash, vesicular lesions, vesicular eruption, blisters, papulovesicular, fluid filled lesions,
    vesiculopustular]

grouped_vesicles:
  name: Grouped vesicles
  kind: sign
  background: 0.003
  parent: vesicles
  synonyms: [clustered vesicles, herpetiform, vesicles erythematous base, clusters of blisters, grouped blisters]

lesions_in_different_stages:
  name: Lesions in different stages
  kind: sign
  background: 0.0008
  parent: rash
  synonyms: [lesions various stages, crops of vesicles, vesicles different stages, dewdrop on rose petal,
    vesicles pustules crusts]

skin_bullae:
  name: Skin bullae
  kind: sign
  background: 0.004
  hpo: HP:0008066
  parent: vesicles
  synonyms: [bullous lesions, bullous rash, bullous eruption, large blisters, fluid filled bullae, ruptured bullae]

tense_bullae:
  name: Tense bullae
  kind: sign
  background: 0.0007
  parent: skin_bullae
  synonyms: [tense blisters, tense vesicles, firm blisters]

flaccid_bullae:
  name: Flaccid bullae
  kind: sign
  background: 0.0008
  parent: skin_bullae
  synonyms: [flaccid blisters, fragile blisters, blisters rupture easily, thin walled blisters]

haemorrhagic_bullae:
  name: Haemorrhagic bullae
  kind: sign
  background: 0.0006
  parent: skin_bullae
  synonyms: [blood filled blisters, purple bullae, violaceous bullae, haemorrhagic blisters, dark bullae]

nikolsky_sign:
  name: Nikolsky sign
  kind: sign
  background: 0.0007
  synonyms: [skin sloughs with pressure, epidermis separates pressure, rubbing causes blister, stroking skin blister,
    skin separates rubbing, lateral pressure sloughing, epidermal separation stroking]

skin_sloughing:
  name: Skin sloughing
  kind: sign
  background: 0.001
  hpo: HP:0032156
  synonyms: [epidermal detachment, denuded skin, skin peeling sheets, epidermal sloughing, scalded appearance]

desquamation:
  name: Desquamation
  kind: sign
  background: 0.004
  hpo: HP:0040189
  synonyms: [peeling skin, desquamating, peeling palms, peeling fingers, exfoliation]

skin_erosions:
  name: Skin erosions
  kind: sign
  background: 0.004
  hpo: HP:0200041
  parent: skin_lesion
  synonyms: [crusted erosions, superficial erosions, painful erosions, raw skin, eroded skin]

pustules:
  name: Pustules
  kind: sign
  background: 0.007
  hpo: HP:0200039
  parent: rash
  synonyms: [pustular, pus filled bumps, papulopustular, pimples]

follicular_lesions:
  name: Follicular lesions
  kind: sign
  background: 0.002
  parent: skin_lesion
  synonyms: [follicular papules, follicular pustules, perifollicular pustules, perifollicular papules,
    around hair follicles, folliculocentric]

comedones:
  name: Comedones
  kind: sign
  background: 0.003
  parent: acne
  synonyms: [blackheads, whiteheads, comedonal]

acne:
  name: Acne
  kind: sign
  background: 0.012
  hpo: HP:0001061
  synonyms: [acneiform, facial acne, cystic acne]

skin_scaling:
  name: Scaling
  kind: sign
  background: 0.014
  synonyms: [scaly, flaky skin, flaking, fine scale, overlying scale, white scale, adherent scale]

silvery_scale:
  name: Silvery scale
  kind: sign
  background: 0.002
  parent: skin_scaling
  synonyms: [silver scale, silvery plaques, silver white scale, micaceous, salmon coloured plaques]

auspitz_sign:
  name: Auspitz sign
  kind: sign
  background: 0.0004
  hpo: HP:6000724
  synonyms: [pinpoint bleeding, bleeding when scale removed, punctate bleeding]

koebner_phenomenon:
  name: Koebner phenomenon
  kind: sign
  background: 0.0005
  hpo: HP:6000933
  synonyms: [lesions at sites of trauma, isomorphic response, koebnerization]

greasy_scale:
  name: Greasy scale
  kind: sign
  background: 0.001
  parent: skin_scaling
  synonyms: [yellow scale, dandruff, cradle cap, oily scale, greasy plaques]

drop_like_lesions:
  name: Drop-like lesions
  kind: sign
  background: 0.0003
  parent: rash
  synonyms: [guttate, teardrop papules, raindrop papules, small scaly papules]

crusting:
  name: Crusting
  kind: sign
  background: 0.007
  synonyms: [scabs, scabbed]

honey_crusts:
  name: Honey-coloured crusts
  kind: sign
  background: 0.001
  parent: crusting
  synonyms: [golden crust, yellow crust, honey crust, amber crust]

weeping_skin:
  name: Weeping skin
  kind: sign
  background: 0.003
  synonyms: [oozing rash, weeping rash, weeping lesions, oozing lesions, weeping vesicles, oozing vesicles]

eczematous_rash:
  name: Eczematous rash
  kind: sign
  background: 0.008
  parent: rash
  synonyms: [eczematous, eczematoid, erythematous scaly patches, dry itchy patches]

lichenification:
  name: Lichenification
  kind: sign
  background: 0.002
  hpo: HP:0100725
  synonyms: [lichenified, accentuated skin markings, leathery skin, exaggerated skin lines]

excoriations:
  name: Excoriations
  kind: sign
  background: 0.006
  synonyms: [excoriated, scratch marks]

dry_skin:
  name: Dry skin
  kind: sign
  background: 0.015
  hpo: HP:0000958
  synonyms: [xerosis, xerotic, rough skin]

fish_like_scale:
  name: Fish-like scale
  kind: sign
  background: 0.0003
  parent: skin_scaling
  synonyms: [ichthyosis, polygonal scales, plate like scales, fish scale, hyperlinear palms]

skin_fissures:
  name: Skin fissures
  kind: sign
  background: 0.002
  hpo: HP:0031057
  synonyms: [cracked skin, fissured skin, fissuring, chapped]

skin_erythema:
  name: Skin redness
  kind: sign
  background: 0.04
  synonyms: [erythema, erythematous skin, area of redness, erythematous area, erythematous patch, erythematous rash,
    leg redness]

local_warmth:
  name: Local warmth
  kind: sign
  background: 0.015
  synonyms: [warm to touch, hot to touch, warm and tender, warm erythematous, warm swollen, increased warmth,
    red and warm]

spreading_erythema:
  name: Spreading erythema
  kind: sign
  background: 0.004
  parent: skin_erythema
  synonyms: [expanding redness, poorly demarcated erythema, ill defined erythema, erythema indistinct borders,
    erythema indistinct margins]

raised_demarcated_erythema:
  name: "Raised, sharply demarcated erythema"
  kind: sign
  background: 0.0007
  parent: skin_erythema
  synonyms: [sharply demarcated erythema, fiery red plaque, raised erythema sharp border,
    well demarcated raised erythematous, bright red raised]

well_demarcated_lesion:
  name: Well-demarcated lesion
  kind: sign
  background: 0.008
  parent: skin_lesion
  synonyms: [well demarcated plaques, sharply demarcated, well demarcated patches, well defined plaques,
    well demarcated erythematous]

red_streaks:
  name: Red streaks
  kind: sign
  background: 0.0007
  synonyms: [lymphangitic streaking, red line extending, streaking]

skin_induration:
  name: Induration
  kind: sign
  background: 0.006
  hpo: HP:0030053
  synonyms: [indurated]

fluctuant_swelling:
  name: Fluctuant swelling
  kind: sign
  background: 0.004
  synonyms: [fluctuant, fluctuance, boil, pus collection]

purulent_skin_drainage:
  name: Purulent drainage
  kind: sign
  background: 0.006
  synonyms: [draining pus, wound pus, purulent wound, oozing pus, pus expressed]

sinus_tracts:
  name: Sinus tracts
  kind: sign
  background: 0.0012
  synonyms: [draining sinus, draining tract, skin tunnels]

soft_tissue_crepitus:
  name: Soft tissue crepitus
  kind: sign
  background: 0.0007
  synonyms: [crepitus skin, gas in soft tissue, subcutaneous gas, wound crepitus, gas in muscle, air in soft tissue,
    gas fascial planes, crepitus leg, crepitus thigh]

skin_necrosis:
  name: Skin necrosis
  kind: sign
  background: 0.002
  hpo: HP:0033126
  synonyms: [necrotic skin, dusky skin, gangrenous skin, necrotic wound, purple discoloration skin, blackened skin,
    necrotic center]

eschar:
  name: Eschar
  kind: sign
  background: 0.0008
  hpo: HP:6000793
  synonyms: [black scab, black crust, tache noire]

skin_ulcer:
  name: Skin ulcer
  kind: sign
  background: 0.008
  hpo: HP:0200042
  parent: skin_lesion
  synonyms: [cutaneous ulcer, ulcerated lesion, open sore, ulcerated nodule skin, ulcerated plaque, central ulceration,
    ulcerative lesion]

leg_ulcer:
  name: Leg ulcer
  kind: sign
  background: 0.004
  parent: skin_ulcer
  synonyms: [shin ulcer, ankle ulcer, ulcer malleolus, lower extremity ulcer, calf ulcer]

sacral_ulcer:
  name: Ulcer over a pressure point
  kind: sign
  background: 0.001
  parent: skin_ulcer
  synonyms: [sacral ulcer, ulcer sacrum, ulcer bony prominence, ulcer ischial, sacral wound, ulcer coccyx]

undermined_ulcer:
  name: Undermined violaceous ulcer
  kind: sign
  background: 0.0003
  parent: skin_ulcer
  synonyms: [undermined border, violaceous border, undermined edges, purple border]

digital_ulcers:
  name: Digital ulcers
  kind: sign
  background: 0.0006
  hpo: HP:0031917
  synonyms: [fingertip ulcers, digital pitting, fingertip pitting, finger ulcers, ulcerations fingertips]

pathergy:
  name: Pathergy
  kind: sign
  background: 0.0003
  synonyms: [pustule at needle site, pustule venipuncture site, ulcer after minor trauma]

target_lesions:
  name: Target lesions
  kind: sign
  background: 0.0008
  parent: rash
  synonyms: [targetoid, iris lesions, dusky center, concentric rings skin, target shaped lesions, target like lesions]

annular_lesion:
  name: Annular lesion
  kind: sign
  background: 0.003
  parent: skin_lesion
  synonyms: [ring shaped rash, annular plaque, annular patch, annular rash, central clearing, ring shaped lesion,
    circular rash, ring like lesion]

scaly_border:
  name: Raised scaly border
  kind: sign
  background: 0.001
  parent: skin_scaling
  synonyms: [scaly border, scaling edge, peripheral scale, advancing scaly edge]

erythema_migrans:
  name: Erythema migrans
  kind: sign
  background: 0.0005
  hpo: HP:0031180
  parent: annular_lesion
  synonyms: [bull's eye rash, bullseye rash, expanding annular, expanding circular rash]

erythema_marginatum:
  name: Erythema marginatum
  kind: sign
  background: 0.0002
  hpo: HP:6001012
  parent: annular_lesion
  synonyms: [serpiginous pink rings]

serpiginous_track:
  name: Serpiginous track
  kind: sign
  background: 0.0003
  parent: rash
  synonyms: [serpiginous, snake like track, creeping eruption, winding track]

coin_shaped_lesions:
  name: Coin-shaped lesions
  kind: sign
  background: 0.0005
  parent: rash
  synonyms: [coin shaped, nummular, round scaly plaques]

herald_patch:
  name: Herald patch
  kind: sign
  background: 0.0003
  parent: rash
  synonyms: [mother patch, single larger patch, initial large patch, single patch preceded]

christmas_tree_pattern:
  name: Christmas tree pattern
  kind: sign
  background: 0.0003
  parent: rash
  synonyms: [along cleavage lines, oval scaly patches, along skin tension lines, fir tree pattern, oval salmon,
    Langer lines, collarette scale]

purple_polygonal_papules:
  name: Purple polygonal papules
  kind: sign
  background: 0.0004
  parent: papules
  synonyms: [violaceous papules, flat topped papules, polygonal papules, purple papules]

wickham_striae:
  name: Wickham striae
  kind: sign
  background: 0.0003
  synonyms: [lacy white lines, white reticular lines, lacy white pattern, white lacy, reticulated white]

umbilicated_papules:
  name: Umbilicated papules
  kind: sign
  background: 0.0005
  parent: papules
  synonyms: [umbilicated, central umbilication, central dimple, papules central depression]

verrucous_lesion:
  name: Warty lesion
  kind: sign
  background: 0.002
  parent: skin_lesion
  synonyms: [verrucous, wart like, warty, cauliflower like, rough papule, hyperkeratotic papule]

black_dots_in_lesion:
  name: Thrombosed capillaries
  kind: sign
  background: 0.0003
  synonyms: [pinpoint black dots, black specks lesion]

burrows:
  name: Burrows
  kind: sign
  background: 0.0004
  synonyms: [linear tracks skin, thin wavy lines]

linear_lesions:
  name: Lesions in a line
  kind: sign
  background: 0.0015
  parent: rash
  synonyms: [linear vesicles, linear streaks, linear rash, linear distribution, linear pattern, papules in row,
    bites in row, linear arrangement]

lice_or_nits:
  name: Lice or nits
  kind: sign
  background: 0.0003
  synonyms: [nits, lice, louse, eggs hair shafts, white specks hair]

satellite_lesions:
  name: Satellite lesions
  kind: sign
  background: 0.0006
  parent: rash
  synonyms: [satellite pustules, satellite papules, beefy red rash, beefy red plaques]

skin_maceration:
  name: Maceration
  kind: sign
  background: 0.001
  hpo: HP:0032007
  synonyms: [macerated]

erythroderma:
  name: Erythroderma
  kind: sign
  background: 0.001
  hpo: HP:0001019
  parent: rash
  synonyms: [diffuse erythema, generalized erythema, sunburn like rash, diffuse macular erythroderma,
    diffuse erythematous rash]

sandpaper_rash:
  name: Sandpaper rash
  kind: sign
  background: 0.0006
  parent: rash
  synonyms: [sandpaper, scarlatiniform]

slapped_cheek_rash:
  name: Slapped cheek rash
  kind: sign
  background: 0.0004
  parent: facial_rash
  synonyms: [slapped cheek, bright red cheeks, erythematous cheeks]

lacy_rash:
  name: Lacy rash
  kind: sign
  background: 0.0004
  parent: rash
  synonyms: [reticular rash, lace like rash, reticulated rash]

evanescent_rash:
  name: Evanescent salmon rash
  kind: sign
  background: 0.0004
  parent: rash
  synonyms: [evanescent, salmon coloured rash, salmon pink rash, rash with fever spikes, transient pink rash]

dermographism:
  name: Dermographism
  kind: sign
  background: 0.0004
  hpo: HP:0011971
  synonyms: [dermatographism, wheal after stroking]

darier_sign:
  name: Darier sign
  kind: sign
  background: 0.0002
  hpo: HP:0025081
  synonyms: [lesion urticates rubbed, urticaria pigmentosa]

blanching_rash:
  name: Blanching rash
  kind: sign
  background: 0.004
  parent: rash
  synonyms: [blanchable, blanches with pressure, blanching macules]

palpable_purpura:
  name: Palpable purpura
  kind: sign
  background: 0.0012
  hpo: HP:0031363
  parent: rash
  synonyms: [raised purpura, purpuric papules, nonblanching papules, palpable purpuric, raised nonblanching,
    palpable nonblanching, non blanching papules]

livedo_reticularis:
  name: Livedo reticularis
  kind: sign
  background: 0.001
  hpo: HP:0033505
  synonyms: [livedo, net like discoloration, lacy purple mottling, reticular purplish, reticulated violaceous]

telangiectasia:
  name: Telangiectasia
  kind: sign
  background: 0.003
  hpo: HP:0001009
  synonyms: [telangiectatic, telangiectases, dilated superficial vessels, visible small blood vessels]

malar_rash:
  name: Malar rash
  kind: sign
  background: 0.0015
  hpo: HP:0025300
  parent: facial_rash
  synonyms: [butterfly rash, rash cheeks nose, sparing nasolabial folds, malar erythema, rash nasal bridge]

central_facial_erythema:
  name: Central facial erythema
  kind: sign
  background: 0.001
  parent: facial_rash
  synonyms: [facial redness, redness cheeks nose, centrofacial]

rhinophyma:
  name: Rhinophyma
  kind: sign
  background: 0.0002
  synonyms: [bulbous nose, thickened nose skin]

discoid_lesions:
  name: Discoid lesions
  kind: sign
  background: 0.0004
  parent: skin_plaques
  synonyms: [discoid rash, discoid plaques, follicular plugging, plaques central scarring, plaques central atrophy]

heliotrope_rash:
  name: Heliotrope rash
  kind: sign
  background: 0.0003
  hpo: HP:0040324
  parent: facial_rash
  synonyms: [heliotrope, violaceous eyelids, purple eyelids, violaceous periorbital, rash upper eyelids,
    periorbital rash, purple rash around eyes, lilac eyelids]

gottron_papules:
  name: Gottron papules
  kind: sign
  background: 0.0003
  hpo: HP:0025508
  parent: rash
  synonyms: [Gottron, papules knuckles, rash knuckles, papules metacarpophalangeal, papules interphalangeal,
    plaques knuckles, papules dorsum hands]

shawl_sign:
  name: Shawl sign
  kind: sign
  background: 0.0002
  hpo: HP:0025535
  parent: rash
  synonyms: [V sign rash, rash shoulders upper back, poikiloderma, shawl distribution]

mechanic_hands:
  name: Mechanic's hands
  kind: sign
  background: 0.0002
  hpo: HP:6001013
  synonyms: [cracked fingertips, fissured hyperkeratotic fingers]

skin_thickening:
  name: Skin thickening
  kind: sign
  background: 0.0015
  synonyms: [tight skin, taut skin, skin tightening, hardened skin, sclerotic skin, hidebound, shiny thick skin]

sclerodactyly:
  name: Sclerodactyly
  kind: sign
  background: 0.0005
  hpo: HP:0011838
  parent: skin_thickening
  synonyms: [tight skin fingers, thickened skin fingers, tapered fingers, shiny fingers, taut skin hands,
    thickened skin hands, waxy fingers]

puffy_fingers:
  name: Puffy fingers
  kind: sign
  background: 0.0008
  synonyms: [puffy hands, swollen hands]

microstomia:
  name: Microstomia
  kind: sign
  background: 0.0002
  hpo: HP:0000160
  synonyms: [small mouth opening, perioral furrows, tight skin face, reduced oral aperture]

calcinosis_cutis:
  name: Calcinosis cutis
  kind: sign
  background: 0.0003
  hpo: HP:0025520
  synonyms: [calcinosis, calcium deposits skin, subcutaneous calcification, hard white nodules fingers]

abnormal_nailfold_capillaries:
  name: Abnormal nailfold capillaries
  kind: sign
  background: 0.0004
  synonyms: [dilated nailfold capillaries, periungual telangiectasia, capillary dropout, periungual erythema]

sclerotic_plaque:
  name: Sclerotic plaque
  kind: sign
  background: 0.0002
  parent: skin_plaques
  synonyms: [ivory plaque, lilac ring, en coup de sabre, firm shiny plaque]

yellow_atrophic_plaque:
  name: Yellow atrophic plaque
  kind: sign
  background: 0.0002
  parent: skin_plaques
  synonyms: [yellow brown plaque, waxy atrophic center, atrophic plaque shin]

skin_atrophy:
  name: Skin atrophy
  kind: sign
  background: 0.003
  hpo: HP:0004334
  synonyms: [thin skin, atrophic skin, fragile skin, skin fragility]

skin_scarring:
  name: Skin scarring
  kind: sign
  background: 0.004
  synonyms: [pitted scars, heals with scarring, rope like scars, acne scars]

overgrown_scar:
  name: Overgrown scar
  kind: sign
  background: 0.0003
  synonyms: [raised scar, beyond wound margins, beyond original wound, thick scar, growth piercing site]

hyperpigmentation:
  name: Hyperpigmentation
  kind: sign
  background: 0.007
  synonyms: [hyperpigmented, dark patches, brown patches, increased pigmentation]

hypopigmentation:
  name: Hypopigmentation
  kind: sign
  background: 0.003
  hpo: HP:0001010
  synonyms: [hypopigmented, light patches skin, pale patches, lighter spots, patches not tan]

depigmented_patches:
  name: Depigmented patches
  kind: sign
  background: 0.001
  parent: hypopigmentation
  synonyms: [depigmented, depigmentation, chalk white, milky white patches, white patches skin, loss of pigment]

acanthosis_nigricans:
  name: Acanthosis nigricans
  kind: sign
  background: 0.002
  hpo: HP:0000956
  parent: hyperpigmentation
  synonyms: [velvety plaques, velvety hyperpigmented, velvety thickening, dark velvety, hyperpigmented neck axillae]

skin_tags:
  name: Skin tags
  kind: sign
  background: 0.002
  hpo: HP:0010609
  synonyms: [acrochordons, pedunculated papules]

cafe_au_lait_spots:
  name: Cafe au lait spots
  kind: sign
  background: 0.001
  hpo: HP:0000957
  synonyms: [cafe au lait, light brown macules, coffee coloured spots, flat brown birthmarks]

axillary_freckling:
  name: Axillary freckling
  kind: sign
  background: 0.0003
  hpo: HP:0000997
  synonyms: [inguinal freckling, freckles armpit, freckles axilla, Crowe sign]

neurofibromas:
  name: Neurofibromas
  kind: sign
  background: 0.0003
  hpo: HP:0001067
  parent: skin_nodule
  synonyms: [soft fleshy nodules, multiple soft skin nodules, buttonhole sign]

ash_leaf_spots:
  name: Ash leaf spots
  kind: sign
  background: 0.0003
  hpo: HP:0030679
  parent: hypopigmentation
  synonyms: [ash leaf, hypomelanotic macules]

facial_angiofibromas:
  name: Facial angiofibromas
  kind: sign
  background: 0.0002
  hpo: HP:0009720
  synonyms: [adenoma sebaceum, angiofibromas, shagreen patch, periungual fibroma]

port_wine_stain:
  name: Port-wine stain
  kind: sign
  background: 0.0004
  hpo: HP:0001052
  synonyms: [naevus flammeus, purple birthmark, capillary malformation]

xanthomas:
  name: Xanthomas
  kind: sign
  background: 0.001
  hpo: HP:0001114
  synonyms: [yellow papules, yellow nodules tendons]

pigmented_lesion:
  name: Pigmented lesion
  kind: sign
  background: 0.004
  parent: skin_lesion
  synonyms: [mole, naevus, brown papule, black lesion, brown lesion, pigmented macule, dark spot, black nodule,
    pigmented papule, brown macule, pigmented nodule, black macule]

irregular_pigmented_lesion:
  name: Irregular pigmented lesion
  kind: sign
  background: 0.0008
  parent: pigmented_lesion
  synonyms: [lesion irregular borders, asymmetric lesion, variegated, colour variation, uneven pigmentation,
    asymmetric mole, mole irregular, macule irregular borders, varying shades]

uniform_pigmented_lesion:
  name: Uniform pigmented lesion
  kind: sign
  background: 0.0008
  parent: pigmented_lesion
  synonyms: [evenly pigmented, uniform colour, symmetric mole, uniformly brown, mole regular borders]

pearly_papule:
  name: Pearly papule
  kind: sign
  background: 0.0007
  parent: skin_lesion
  synonyms: [pearly, translucent papule, translucent nodule, shiny nodule, waxy nodule]

rolled_border:
  name: Rolled border
  kind: sign
  background: 0.0004
  synonyms: [rolled edges, rodent ulcer, rolled margins]

keratotic_nodule:
  name: Keratotic nodule
  kind: sign
  background: 0.0007
  parent: skin_lesion
  synonyms: [hyperkeratotic nodule, scaly nodule, cutaneous horn, everted edges, crusted nodule, hyperkeratotic plaque]

keratin_crater:
  name: Keratin-filled crater
  kind: sign
  background: 0.0002
  parent: skin_nodule
  synonyms: [central keratin plug, crateriform, central crater, volcano like, keratotic plug]

rough_scaly_spots:
  name: Rough scaly spots
  kind: sign
  background: 0.0007
  parent: skin_scaling
  synonyms: [gritty papules, rough scaly papules, rough scaly patch, rough scaly macules, sandpaper like papules,
    sandpaper like lesions]

stuck_on_lesion:
  name: Stuck-on lesion
  kind: sign
  background: 0.0005
  parent: skin_lesion
  synonyms: [stuck on appearance, waxy brown, greasy brown papule, pasted on, waxy plaque, waxy papules]

dimple_sign:
  name: Dimple sign
  kind: sign
  background: 0.0002
  synonyms: [dimples when pinched, dimples lateral compression, retracts when squeezed]

central_punctum:
  name: Central punctum
  kind: sign
  background: 0.0005
  synonyms: [punctum skin, cheesy material, central pore, keratinous material]

soft_mobile_lump:
  name: Soft mobile lump
  kind: sign
  background: 0.001
  parent: soft_tissue_mass
  synonyms: [soft mobile mass, rubbery subcutaneous mass, doughy mass, soft subcutaneous mass, slippage sign,
    soft mobile nodule]

soft_tissue_mass:
  name: Soft tissue mass
  kind: sign
  background: 0.004
  synonyms: [subcutaneous mass, lump under skin, thigh mass, arm mass, leg mass, forearm mass, thigh lump,
    intramuscular mass]

red_vascular_papule:
  name: Red vascular papule
  kind: sign
  background: 0.001
  parent: skin_lesion
  synonyms: [bright red papule, cherry red papule, bright red nodule, vascular papule, red dome shaped papule,
    pedunculated red]

strawberry_lesion:
  name: Strawberry lesion
  kind: sign
  background: 0.0003
  parent: skin_lesion
  synonyms: [strawberry mark, red birthmark, bright red plaque, red compressible lesion, raised red lobulated]

violaceous_lesions:
  name: Violaceous lesions
  kind: sign
  background: 0.001
  parent: skin_lesion
  synonyms: [purple plaques, purple nodules, violaceous macules, purplish lesions, purple lesions, violaceous patches,
    reddish purple, bruise like lesion]

facial_rash:
  name: Rash on the face
  kind: sign
  background: 0.008
  parent: rash
  synonyms: [facial rash, lesions face, rash cheeks, papules face, rash forehead, pustules face, macules face,
    patches face, papules cheeks, patches cheeks, facial eruption]

face_lesion_site:
  name: "Lesion on the nose, ear or temple"
  kind: sign
  background: 0.003
  parent: skin_lesion
  synonyms: [lesion nose, nodule nose, papule nose, lesion ear, lesion temple, lesion cheek, lesion forehead,
    nodule cheek, lesion lower lip, ulcer lower lip, nodule face]

perioral_rash:
  name: Perioral rash
  kind: sign
  background: 0.002
  parent: facial_rash
  synonyms: [rash around mouth, lesions around mouth, papules around mouth, perioral papules, perioral crusting,
    sores around mouth, lesions around nose, perioral lesions]

lip_vesicles:
  name: Lip vesicles
  kind: sign
  background: 0.001
  parent: vesicles
  synonyms: [blisters lip, vermilion border vesicles, lip sore, crusted lip lesion]

scalp_rash:
  name: Scalp rash
  kind: sign
  background: 0.003
  parent: rash
  synonyms: [scalp scaling, scalp plaques, itchy scalp, scalp lesion, scaly scalp, scalp patch]

seborrhoeic_distribution:
  name: Rash in eyebrows and nasal folds
  kind: sign
  background: 0.0006
  parent: facial_rash
  synonyms: [scaling eyebrows, scaling nasolabial folds, scaling behind ears, plaques nasolabial]

truncal_rash:
  name: Rash on the trunk
  kind: sign
  background: 0.012
  parent: rash
  synonyms: [rash chest, rash back, rash abdomen, rash torso, lesions trunk, macules trunk, papules trunk,
    patches trunk, patches back, lesions back, plaques trunk, macules back, lesions chest]

flexural_rash:
  name: Flexural rash
  kind: sign
  background: 0.002
  parent: rash
  synonyms: [antecubital fossae rash, flexural, flexor surfaces, rash behind knees, antecubital popliteal,
    elbow creases, patches antecubital, plaques antecubital]

extensor_rash:
  name: Extensor rash
  kind: sign
  background: 0.003
  parent: rash
  synonyms: [extensor surfaces, plaques elbows, rash elbows, plaques knees, vesicles elbows, lesions elbows, rash knees]

intertriginous_rash:
  name: Rash in skin folds
  kind: sign
  background: 0.002
  parent: rash
  synonyms: [intertriginous, rash axilla, rash under breasts, inframammary rash, rash armpit, plaques axillae,
    patches axillae]

groin_rash:
  name: Groin rash
  kind: sign
  background: 0.002
  parent: rash
  synonyms: [rash inner thighs, inguinal rash, itchy groin, plaque groin, rash inguinal folds, patches groin]

nappy_rash:
  name: Rash in the nappy area
  kind: sign
  background: 0.001
  parent: rash
  synonyms: [diaper rash, diaper area, diaper region]

axillary_groin_nodules:
  name: Nodules in the axillae or groin
  kind: sign
  background: 0.0005
  parent: skin_nodule
  synonyms: [axillary abscesses, axillary nodules, boils armpit, painful lumps armpit, nodules groin, nodules axillae,
    recurrent boils groin]

palm_sole_rash:
  name: Rash on palms and soles
  kind: sign
  background: 0.003
  parent: rash
  synonyms: [rash palms, rash soles, lesions palms, macules palms, palmoplantar, papules palms, including palms soles,
    involving palms soles, lesions soles]
  denials: [sparing palms, spares palms]

hand_rash:
  name: Rash on the hands
  kind: sign
  background: 0.004
  parent: rash
  synonyms: [rash fingers, lesions hands, rash wrists, papules wrists, vesicles hands, blisters hands, vesicles fingers,
    lesions wrists, papules hands]

deep_hand_vesicles:
  name: Tapioca-like vesicles
  kind: sign
  background: 0.0002
  parent: vesicles
  synonyms: [tapioca, deep seated vesicles, vesicles sides fingers, vesicles palms]

web_space_rash:
  name: Web space rash
  kind: sign
  background: 0.001
  parent: rash
  synonyms: [interdigital, between fingers, between toes, finger webs, web spaces, toe webs]

foot_rash:
  name: Rash on the feet
  kind: sign
  background: 0.002
  parent: rash
  synonyms: [scaling feet, itchy feet, moccasin distribution, scaling soles, lesions feet]

leg_rash:
  name: Rash on the legs
  kind: sign
  background: 0.007
  parent: rash
  synonyms: [rash lower extremities, rash shins, lesions legs, rash buttocks, purpura legs, purpura buttocks,
    lesions shins, rash ankles, lesions lower extremities, rash thighs, lesions buttocks, purpura lower extremities]

sun_exposed_distribution:
  name: Sun-exposed distribution
  kind: sign
  background: 0.002
  synonyms: [sun exposed areas, photodistributed, sun exposed skin, photo exposed]

generalised_rash:
  name: Generalised rash
  kind: sign
  background: 0.008
  parent: rash
  synonyms: [diffuse rash, widespread rash, rash entire body, rash all over, whole body rash]

punched_out_erosions:
  name: Punched-out erosions
  kind: sign
  background: 0.0002
  parent: skin_erosions
  synonyms: [monomorphic vesicles, monomorphic erosions, punched out lesions skin, umbilicated vesicles]

patchy_hair_loss:
  name: Patchy hair loss
  kind: sign
  background: 0.0015
  parent: hair_loss
  synonyms: [bald patch, bald spot, patch alopecia, patches hair loss, circular hair loss, patchy alopecia,
    area of alopecia]

exclamation_mark_hairs:
  name: Exclamation mark hairs
  kind: sign
  background: 0.0002
  synonyms: [exclamation point hairs, hairs tapered base, smooth bald patch, smooth hairless patch]

patterned_hair_loss:
  name: Patterned hair loss
  kind: sign
  background: 0.0007
  parent: hair_loss
  synonyms: [receding hairline, vertex thinning, bitemporal recession, widening part, thinning crown, male pattern,
    frontal balding, hair miniaturization]

broken_hairs:
  name: Broken hairs
  kind: sign
  background: 0.0005
  synonyms: [black dots scalp, broken hair shafts]

scarring_alopecia:
  name: Scarring alopecia
  kind: sign
  background: 0.0003
  parent: hair_loss
  synonyms: [cicatricial alopecia, loss follicular openings]

kerion:
  name: Kerion
  kind: sign
  background: 0.0002
  hpo: HP:6000424
  parent: scalp_rash
  synonyms: [boggy scalp, boggy plaque]

nail_changes:
  name: Nail changes
  kind: sign
  background: 0.004
  synonyms: [nail dystrophy, dystrophic nails, brittle nails, ridged nails, abnormal nails]

nail_pitting:
  name: Nail pitting
  kind: sign
  background: 0.001
  hpo: HP:0001803
  parent: nail_changes
  synonyms: [pitted nails, pitting fingernails, oil drop sign, depressions nails]

onycholysis:
  name: Onycholysis
  kind: sign
  background: 0.001
  hpo: HP:0001806
  parent: nail_changes
  synonyms: [nail separation, nail lifting, nail detached]

thick_discoloured_nails:
  name: Thick discoloured nails
  kind: sign
  background: 0.001
  parent: nail_changes
  synonyms: [thickened nails, thickened toenails, yellow nails, yellow toenails, subungual debris,
    subungual hyperkeratosis, discolored toenails, crumbling nails]

nail_fold_swelling:
  name: Nail fold swelling
  kind: sign
  background: 0.0005
  synonyms: [nail fold erythema, pus nail fold, swelling around nail, tender nail fold, periungual swelling]

subungual_lesion:
  name: Subungual lesion
  kind: sign
  background: 0.0003
  synonyms: [bluish under nail, subungual nodule, nail bed pain, lesion under nail, melanonychia, dark streak nail]

temporal_artery_tenderness:
  name: Temporal artery tenderness
  kind: sign
  background: 0.0006
  synonyms: [scalp tenderness, tender temple, thickened temporal artery, pain combing hair, nodular temporal artery,
    temporal tenderness, reduced temporal pulse]

ear_cartilage_inflammation:
  name: Ear cartilage inflammation
  kind: sign
  background: 0.0002
  synonyms: [auricular chondritis, sparing earlobe, red swollen pinna, cauliflower ear, nasal chondritis]

joint_swelling:
  name: Joint swelling
  kind: sign
  background: 0.02
  hpo: HP:0001386
  parent: joint_pain
  synonyms: [synovitis, swollen knee, swollen wrist, swollen elbow, boggy joints, synovial thickening,
    swelling metacarpophalangeal, swelling interphalangeal]

joint_effusion:
  name: Joint effusion
  kind: sign
  background: 0.007
  parent: joint_swelling
  synonyms: [knee effusion, hip effusion, ballotable patella, bulge sign, fluid in joint, suprapatellar effusion,
    elbow effusion]

hot_joint:
  name: Hot red joint
  kind: sign
  background: 0.004
  parent: joint_swelling
  synonyms: [warm joint, erythematous joint, warm knee, red knee, red swollen toe, monoarthritis, warm ankle, hot knee]

polyarthritis:
  name: Polyarthritis
  kind: sign
  background: 0.006
  parent: joint_pain
  synonyms: [multiple joints, polyarticular, several joints]

symmetric_arthritis:
  name: Symmetric arthritis
  kind: sign
  background: 0.002
  parent: joint_pain
  synonyms: [symmetric joint, symmetrical polyarthritis, both hands wrists pain, bilateral wrist swelling,
    bilateral hand pain, symmetric swelling joints]

asymmetric_oligoarthritis:
  name: Asymmetric oligoarthritis
  kind: sign
  background: 0.001
  parent: joint_pain
  synonyms: [oligoarthritis, asymmetric arthritis, oligoarticular, asymmetric joint]

reduced_range_of_motion:
  name: Reduced range of motion
  kind: sign
  background: 0.015
  synonyms: [limited range of motion, restricted range of motion, restricted movement, limited ROM, decreased ROM,
    limited flexion, limited extension, painful range of motion, limited movement]
  denials: [full range of motion, range of motion normal, range of motion intact]

joint_crepitus:
  name: Joint crepitus
  kind: sign
  background: 0.003
  hpo: HP:0034431
  synonyms: [knee crepitus, crepitus movement, crepitus flexion, grinding joint, crepitus range of motion,
    patellar crepitus]

mcp_pip_involvement:
  name: MCP or PIP joint involvement
  kind: sign
  background: 0.003
  parent: hand_pain
  synonyms: [metacarpophalangeal joints, proximal interphalangeal joints, swollen knuckles, small joints hands,
    painful knuckles]
  abbreviations: [MCP, PIP]

dip_involvement:
  name: DIP joint involvement
  kind: sign
  background: 0.0015
  parent: hand_pain
  synonyms: [distal interphalangeal joints, DIP joints]

heberden_nodes:
  name: Heberden or Bouchard nodes
  kind: sign
  background: 0.001
  hpo: HP:0012313
  synonyms: [Heberden, Bouchard nodes, bony enlargement joints, nodules distal interphalangeal, bony swelling fingers,
    squaring thumb base, bony enlargement knee]

rheumatoid_deformity:
  name: Rheumatoid hand deformity
  kind: sign
  background: 0.0007
  synonyms: [ulnar deviation fingers, swan neck, boutonniere, ulnar drift, ulnar deviation metacarpophalangeal]

dactylitis:
  name: Dactylitis
  kind: sign
  background: 0.0007
  synonyms: [sausage digit, sausage finger, sausage toe, sausage shaped finger, sausage like swelling]

enthesitis:
  name: Enthesitis
  kind: sign
  background: 0.0008
  hpo: HP:0100686
  synonyms: [tenderness tendon insertion, enthesopathy, Achilles insertion tenderness]

tophi:
  name: Tophi
  kind: sign
  background: 0.0005
  synonyms: [tophus, tophaceous, chalky nodules, chalky deposits, nodule helix]

keratoderma_blennorrhagicum:
  name: Keratoderma blennorrhagicum
  kind: sign
  background: 0.0002
  synonyms: [circinate balanitis, keratoderma blennorrhagica, hyperkeratotic lesions soles]

tender_points:
  name: Multiple tender points
  kind: sign
  background: 0.001
  synonyms: [tender points, trigger points, multiple soft tissue tenderness, multiple points tenderness]

sacroiliac_tenderness:
  name: Sacroiliac tenderness
  kind: sign
  background: 0.0008
  parent: low_back_pain
  synonyms: [sacroiliac pain, SI joint tenderness, FABER, Patrick test]

reduced_spinal_mobility:
  name: Reduced spinal mobility
  kind: sign
  background: 0.001
  synonyms: [Schober, limited lumbar flexion, limited spinal flexion, reduced lumbar flexion, limited forward flexion,
    limited spine motion]

spinal_tenderness:
  name: Spinal tenderness
  kind: sign
  background: 0.005
  synonyms: [vertebral tenderness, tenderness spinous process, midline back tenderness, tenderness lumbar spine,
    tenderness thoracic spine, tenderness over vertebra]

paraspinal_tenderness:
  name: Paraspinal tenderness
  kind: sign
  background: 0.003
  synonyms: [paravertebral tenderness, paraspinal spasm, back muscle spasm, paravertebral spasm, trapezius tenderness]

straight_leg_raise:
  name: Straight leg raise sign
  kind: sign
  background: 0.002
  synonyms: [straight leg raise, Lasegue, straight leg test, raising leg reproduces pain]
  abbreviations: [SLR]

spinal_step_off:
  name: Spinal step-off
  kind: sign
  background: 0.0002
  synonyms: [palpable step off, step off lumbar]

kyphosis:
  name: Kyphosis
  kind: sign
  background: 0.002
  hpo: HP:0002808
  synonyms: [kyphotic, dowager hump, height loss, hunched back]

scoliosis:
  name: Spinal curvature
  kind: sign
  background: 0.002
  hpo: HP:0002650
  synonyms: [scoliosis, rib hump, Adams test, uneven shoulders, Cobb angle, kyphoscoliosis, lateral curvature spine]

limp:
  name: Limp
  kind: sign
  background: 0.005
  synonyms: [antalgic gait]

unable_to_bear_weight:
  name: Unable to bear weight
  kind: sign
  background: 0.006
  synonyms: [cannot bear weight, refuses to walk, refuses bear weight, difficulty bearing weight, unable to put weight]
  denials: [able to bear weight]

limb_deformity:
  name: Limb deformity
  kind: sign
  background: 0.003
  synonyms: [obvious deformity, visible deformity, gross deformity, angulated, deformed arm, deformed leg,
    wrist deformity, ankle deformity]

localised_swelling:
  name: Localised limb swelling
  kind: sign
  background: 0.012
  synonyms: [soft tissue swelling, swelling forearm, swelling thigh, swollen finger, swollen arm, localized swelling,
    swelling shoulder]

point_tenderness:
  name: Point tenderness
  kind: sign
  background: 0.005
  synonyms: [focal tenderness bone, pinpoint tenderness, localized bony tenderness]

lachman_test:
  name: Lachman sign
  kind: sign
  background: 0.0005
  synonyms: [Lachman, anterior drawer, pivot shift, anterior tibial translation, anterior laxity tibia,
    tibia moves forward, tibia pulled forward]

posterior_drawer:
  name: Posterior drawer sign
  kind: sign
  background: 0.0002
  synonyms: [posterior drawer, posterior sag, posterior tibial translation, tibia moves backward, posterior laxity]

valgus_laxity:
  name: Valgus laxity
  kind: sign
  background: 0.0003
  synonyms: [valgus stress, medial joint opening, abduction stress knee, valgus force, medial joint widening]

varus_laxity:
  name: Varus laxity
  kind: sign
  background: 0.0002
  synonyms: [varus stress, lateral joint opening, adduction stress knee, varus force]

mcmurray_test:
  name: McMurray sign
  kind: sign
  background: 0.0005
  synonyms: [McMurray, Thessaly, Apley grind, click rotation knee, click tibial rotation, Apley compression]

joint_line_tenderness:
  name: Joint line tenderness
  kind: sign
  background: 0.001
  parent: knee_pain
  synonyms: [joint line pain]

patellar_grind:
  name: Patellar compression pain
  kind: sign
  background: 0.0003
  synonyms: [patellar grind, patellofemoral compression, Clarke sign, theater sign, knee pain prolonged sitting]

patellar_tendon_tenderness:
  name: Patellar tendon tenderness
  kind: sign
  background: 0.0002
  parent: anterior_knee_pain
  synonyms: [inferior pole patella, infrapatellar tenderness, pain below kneecap]

tibial_tubercle_tenderness:
  name: Tibial tubercle tenderness
  kind: sign
  background: 0.0003
  parent: anterior_knee_pain
  synonyms: [tibial tuberosity, tibial tubercle]

prepatellar_swelling:
  name: Prepatellar swelling
  kind: sign
  background: 0.0002
  synonyms: [swelling over patella, swelling kneecap, swelling anterior to patella]

pes_anserine_tenderness:
  name: Pes anserine tenderness
  kind: sign
  background: 0.0002
  parent: medial_knee_pain
  synonyms: [anteromedial tibia tenderness, below medial joint line, proximal medial tibia tenderness]

popliteal_swelling:
  name: Popliteal swelling
  kind: sign
  background: 0.0005
  synonyms: [popliteal mass, swelling behind knee, popliteal fullness, mass behind knee, popliteal fossa cyst,
    crescent sign malleolus]

patellar_displacement:
  name: Displaced patella
  kind: sign
  background: 0.0002
  synonyms: [patellar apprehension, kneecap displaced, kneecap out of place]

painful_arc:
  name: Impingement sign
  kind: sign
  background: 0.0007
  parent: shoulder_pain
  synonyms: [painful arc, Neer, Hawkins, subacromial tenderness]

rotator_cuff_weakness:
  name: Rotator cuff weakness
  kind: sign
  background: 0.0005
  synonyms: [drop arm, empty can, Jobe test, weak shoulder abduction, weak external rotation, unable to abduct arm,
    arm drops lowering]

global_shoulder_restriction:
  name: Loss of passive shoulder motion
  kind: sign
  background: 0.0004
  parent: reduced_range_of_motion
  synonyms: [limited active passive, reduced active passive, restricted active passive,
    limited passive external rotation, reduced passive abduction]

bicipital_groove_tenderness:
  name: Bicipital groove tenderness
  kind: sign
  background: 0.0002
  parent: shoulder_pain
  synonyms: [bicipital groove, Speed test, Yergason, anterior shoulder tenderness]

popeye_deformity:
  name: Popeye deformity
  kind: sign
  background: 0.0002
  synonyms: [Popeye, bulge upper arm, biceps bulge, hook test]

squared_shoulder:
  name: Squared-off shoulder
  kind: sign
  background: 0.0003
  hpo: HP:6000464
  parent: limb_deformity
  synonyms: [loss shoulder contour, flattened deltoid, prominent acromion, humeral head anterior,
    arm abducted externally rotated, empty glenoid, Hill Sachs, Bankart]

arm_locked_internal_rotation:
  name: Arm fixed in internal rotation
  kind: sign
  background: 0.0002
  synonyms: [light bulb sign, unable externally rotate, prominent coracoid, humeral head posterior,
    shoulder adducted internally rotated]

ac_joint_tenderness:
  name: Acromioclavicular tenderness
  kind: sign
  background: 0.0002
  parent: shoulder_pain
  synonyms: [acromioclavicular, AC joint, cross body adduction, piano key, elevated distal clavicle]

clavicle_tenderness:
  name: Clavicle tenderness
  kind: sign
  background: 0.0003
  synonyms: [clavicle deformity, collarbone pain, crepitus clavicle, skin tenting clavicle, swelling clavicle,
    clavicular tenderness]

arm_held_pronated:
  name: Arm held pronated
  kind: sign
  background: 0.0002
  synonyms: [refuses use arm, forearm pronated, refuses move arm, not using arm, resists supination,
    elbow flexed pronated]

lateral_epicondyle_tenderness:
  name: Lateral epicondyle tenderness
  kind: sign
  background: 0.0003
  parent: elbow_pain
  synonyms: [lateral elbow pain, pain resisted wrist extension, Cozen, lateral epicondyle pain]

medial_epicondyle_tenderness:
  name: Medial epicondyle tenderness
  kind: sign
  background: 0.0002
  parent: elbow_pain
  synonyms: [medial elbow pain, pain resisted wrist flexion, medial epicondyle pain]

olecranon_swelling:
  name: Olecranon swelling
  kind: sign
  background: 0.0003
  synonyms: [swelling posterior elbow, swelling tip elbow, olecranon mass]

snuffbox_tenderness:
  name: Snuffbox tenderness
  kind: sign
  background: 0.0003
  parent: wrist_pain
  synonyms: [snuffbox, snuff box, scaphoid tenderness]

dinner_fork_deformity:
  name: Dinner fork deformity
  kind: sign
  background: 0.0003
  parent: limb_deformity
  synonyms: [dinner fork, dorsal angulation, dorsally displaced radius, distal radius tenderness]

finkelstein_test:
  name: Finkelstein sign
  kind: sign
  background: 0.0003
  parent: wrist_pain
  synonyms: [Finkelstein, radial styloid tenderness, radial wrist pain, first dorsal compartment,
    pain ulnar deviation thumb]

palmar_cord:
  name: Palmar cord
  kind: sign
  background: 0.0005
  synonyms: [palmar nodule, thickened palmar fascia, flexion contracture fingers, cord palm, ring finger contracture,
    tabletop test]

wrist_lump:
  name: Wrist lump
  kind: sign
  background: 0.0003
  synonyms: [wrist mass, wrist cyst, dorsal wrist nodule, bump wrist]

fingertip_droop:
  name: Drooping fingertip
  kind: sign
  background: 0.0002
  synonyms: [unable extend fingertip, unable extend distal interphalangeal, extensor lag, jammed finger]

kanavel_signs:
  name: Kanavel signs
  kind: sign
  background: 0.0002
  synonyms: [fusiform finger swelling, tenderness flexor sheath, pain passive finger extension, finger held flexed]

knuckle_depression:
  name: Sunken knuckle
  kind: sign
  background: 0.0002
  synonyms: [fifth metacarpal, loss knuckle prominence, metacarpal neck]

shortened_externally_rotated_leg:
  name: "Shortened, externally rotated leg"
  kind: sign
  background: 0.0006
  parent: limb_deformity
  synonyms: [shortened externally rotated, leg externally rotated, hip externally rotated]

shortened_internally_rotated_leg:
  name: "Shortened, internally rotated leg"
  kind: sign
  background: 0.0002
  parent: limb_deformity
  synonyms: [leg adducted internally rotated, shortened internally rotated, hip adducted internally rotated]

limited_hip_rotation:
  name: Limited hip rotation
  kind: sign
  background: 0.0015
  parent: reduced_range_of_motion
  synonyms: [limited internal rotation, decreased internal rotation, limited hip abduction, pain internal rotation hip,
    restricted internal rotation, log roll pain]

obligate_external_rotation:
  name: Obligate external rotation
  kind: sign
  background: 0.0002
  synonyms: [Drehmann, externally rotates hip flexion, out toeing]

ortolani_barlow:
  name: Ortolani or Barlow sign
  kind: sign
  background: 0.0002
  synonyms: [Ortolani, Barlow maneuver, hip clunk, Barlow test, palpable clunk, hip click]

leg_length_discrepancy:
  name: Leg length discrepancy
  kind: sign
  background: 0.0007
  synonyms: [Galeazzi sign, asymmetric thigh folds, asymmetric gluteal folds, one leg shorter,
    asymmetric inguinal folds, limb length discrepancy]

trendelenburg_gait:
  name: Trendelenburg gait
  kind: sign
  background: 0.0007
  synonyms: [Trendelenburg sign, pelvic drop, pelvis tilts]

trochanter_tenderness:
  name: Greater trochanter tenderness
  kind: sign
  background: 0.0004
  parent: hip_pain
  synonyms: [lateral hip pain, greater trochanter, trochanteric tenderness, outer hip pain]

pelvic_instability:
  name: Pelvic instability
  kind: sign
  background: 0.0003
  synonyms: [unstable pelvis, pain pelvic compression, pubic diastasis, pelvic ring disruption, pubic rami]

tense_compartment:
  name: Tense compartment
  kind: sign
  background: 0.0003
  synonyms: [wood like leg, tense calf, tense forearm, tense swollen leg, raised compartment pressure,
    firm compartments]

pain_on_passive_stretch:
  name: Pain on passive stretch
  kind: sign
  background: 0.0005
  synonyms: [pain passive dorsiflexion, pain passive extension toes, pain passive extension fingers]

lateral_ankle_tenderness:
  name: Lateral ankle ligament tenderness
  kind: sign
  background: 0.0007
  parent: ankle_pain
  synonyms: [anterior talofibular, lateral ankle swelling, lateral ankle pain, talar tilt]
  abbreviations: [ATFL]

malleolar_tenderness:
  name: Malleolar tenderness
  kind: sign
  background: 0.0005
  parent: ankle_pain
  synonyms: [tenderness malleolus, distal fibula tenderness]

thompson_test:
  name: Thompson sign
  kind: sign
  background: 0.0002
  synonyms: [Thompson test, Simmonds, calf squeeze, gap Achilles, weak plantar flexion, palpable tendon gap]

achilles_tenderness:
  name: Achilles tendon pain
  kind: sign
  background: 0.0005
  parent: heel_pain
  synonyms: [Achilles tenderness, thickened Achilles, posterior heel pain, posterior ankle pain]

mulder_sign:
  name: Mulder sign
  kind: sign
  background: 0.0002
  parent: forefoot_pain
  synonyms: [Mulder, walking on pebble, third intermetatarsal, between third fourth toes, third fourth metatarsal heads,
    pebble shoe]

rocker_bottom_collapse:
  name: Collapsed midfoot
  kind: sign
  background: 0.0002
  synonyms: [midfoot collapse, collapsed arch, tarsometatarsal destruction, joint disorganization,
    bone fragmentation foot]

equinovarus_foot:
  name: Equinovarus foot
  kind: sign
  background: 0.0005
  synonyms: [equinovarus, foot turned inward, feet inverted plantar flexed, forefoot adducted, hindfoot varus]

bowed_legs:
  name: Bowed legs
  kind: sign
  background: 0.0007
  hpo: HP:0002979
  synonyms: [genu varum, bowing tibia, bowing femur, bowlegged, bowing long bones]

trophic_limb_changes:
  name: Trophic and vasomotor limb changes
  kind: sign
  background: 0.0003
  hpo: HP:0003091
  synonyms: [limb temperature asymmetry, altered hair growth, increased sweating hand, mottled swollen hand,
    patchy demineralization, shiny swollen limb]

muscle_tenderness:
  name: Muscle tenderness
  kind: sign
  background: 0.004
  parent: myalgia
  synonyms: [tender muscle belly, pain resisted contraction, pulled muscle]

bony_mass:
  name: Bony mass
  kind: sign
  background: 0.0007
  synonyms: [hard mass femur, bony lump, bony swelling, mass distal femur, mass proximal tibia, hard immobile mass knee,
    bone mass lesion]

mononeuritis_multiplex:
  name: Mononeuritis multiplex
  kind: sign
  background: 0.0005
  hpo: HP:0032018
  synonyms: [asymmetric neuropathy, multiple mononeuropathies, asymmetric polyneuropathy]

saddle_nose:
  name: Saddle nose
  kind: sign
  background: 0.0004
  hpo: HP:0011120
  synonyms: [collapsed nasal bridge, saddle deformity nose]

mucosal_erosions:
  name: Mucosal erosions
  kind: sign
  background: 0.001
  parent: oral_ulcers
  synonyms: [haemorrhagic crusting lips, mucosal involvement, mucosal sloughing, lip erosions]

extensive_skin_detachment:
  name: Extensive skin detachment
  kind: sign
  background: 0.0002
  parent: skin_sloughing
  synonyms: [full thickness epidermal necrosis, widespread sloughing, extensive epidermal detachment,
    extensive sloughing]

sporotrichoid_spread:
  name: Nodules along lymphatics
  kind: sign
  background: 0.0002
  parent: skin_nodule
  synonyms: [sporotrichoid, ascending nodules, nodules up forearm, nodular lymphangitis, chain of nodules]

hypertrichosis:
  name: Hypertrichosis
  kind: sign
  background: 0.0005
  hpo: HP:0000998
  synonyms: [excess hair temples, increased hair cheeks]

cracked_red_lips:
  name: Cracked red lips
  kind: sign
  background: 0.001
  synonyms: [fissured lips, cracked lips, erythematous lips]

hand_foot_oedema:
  name: Red swollen hands and feet
  kind: sign
  background: 0.0008
  synonyms: [oedema hands feet, swelling hands feet, erythema palms soles]

early_freckling:
  name: Early dense freckling
  kind: sign
  background: 0.0002
  parent: hyperpigmentation
  synonyms: [extensive freckling, multiple lentigines, freckling sun exposed]

sternocleidomastoid_mass:
  name: Sternocleidomastoid mass
  kind: sign
  background: 0.0002
  parent: neck_mass
  synonyms: [tight sternocleidomastoid, sternomastoid tumour, thickened sternocleidomastoid]
