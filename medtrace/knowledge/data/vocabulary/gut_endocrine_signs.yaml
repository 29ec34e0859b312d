# Model-written; not reviewed by a clinician.
epigastric_tenderness:
  name: Epigastric tenderness
  kind: sign
  background: 0.02
  parent: abdominal_tenderness
  synonyms: [tender epigastrium, upper abdominal tenderness, midepigastric tenderness]

ruq_tenderness:
  name: Right upper quadrant tenderness
  kind: sign
  background: 0.016
  parent: abdominal_tenderness
  synonyms: [RUQ tenderness, tender right hypochondrium, tender liver, tender hepatomegaly, right subcostal tenderness]

luq_tenderness:
  name: Left upper quadrant tenderness
  kind: sign
  background: 0.004
  parent: abdominal_tenderness
  synonyms: [LUQ tenderness, tender left hypochondrium, splenic tenderness]

rlq_tenderness:
  name: Right lower quadrant tenderness
  kind: sign
  background: 0.012
  parent: abdominal_tenderness
  synonyms: [RLQ tenderness, right iliac fossa tenderness, RIF tenderness, tender right lower abdomen]

llq_tenderness:
  name: Left lower quadrant tenderness
  kind: sign
  background: 0.008
  parent: abdominal_tenderness
  synonyms: [LLQ tenderness, left iliac fossa tenderness, LIF tenderness, tender left lower abdomen]

diffuse_abdominal_tenderness:
  name: Diffuse abdominal tenderness
  kind: sign
  background: 0.018
  parent: abdominal_tenderness
  synonyms: [generalised abdominal tenderness, abdomen diffusely tender, tenderness in all quadrants,
    diffuse tenderness to palpation]

mcburney_tenderness:
  name: McBurney point tenderness
  kind: sign
  background: 0.002
  parent: rlq_tenderness
  synonyms: [McBurney sign, McBurney point]

rovsing_sign:
  name: Rovsing sign
  kind: sign
  background: 0.001
  synonyms: [Rovsing, left palpation elicits right pain]

psoas_sign:
  name: Psoas sign
  kind: sign
  background: 0.0015
  synonyms: [obturator sign, pain on passive hip extension, iliopsoas sign]

murphy_sign:
  name: Murphy sign
  kind: sign
  background: 0.003
  hpo: HP:0034753
  parent: ruq_tenderness
  synonyms: [inspiratory arrest, cessation of inspiration, sonographic Murphy, arrest of inspiration,
    catches breath on palpation, stops inspiration on palpation, halts inspiration]

guarding:
  name: Guarding
  kind: sign
  background: 0.016
  parent: abdominal_tenderness
  synonyms: [abdominal guarding, muscular defence]

rebound_tenderness:
  name: Rebound tenderness
  kind: sign
  background: 0.011
  parent: abdominal_tenderness
  synonyms: [Blumberg sign, peritoneal signs, peritonism, percussion tenderness, peritoneal irritation, peritonitic,
    guarding rebound]

abdominal_rigidity:
  name: Abdominal rigidity
  kind: sign
  background: 0.004
  hpo: HP:0032545
  parent: guarding
  synonyms: [rigid abdomen, board like abdomen, boardlike abdomen, involuntary guarding]
  denials: [soft abdomen]

tense_abdomen:
  name: Tense abdomen
  kind: sign
  background: 0.002
  parent: abdominal_distension
  synonyms: [tensely distended, firm distended abdomen, tight abdomen]

tympanic_abdomen:
  name: Tympanitic abdomen
  kind: sign
  background: 0.005
  parent: abdominal_distension
  synonyms: [tympanic abdomen, tympany, tympanic to percussion, tympanitic, hypertympanic]

hyperactive_bowel_sounds:
  name: Hyperactive bowel sounds
  kind: sign
  background: 0.007
  hpo: HP:0030143
  synonyms: [high pitched bowel sounds, tinkling bowel sounds, increased bowel sounds, borborygmi]

reduced_bowel_sounds:
  name: Reduced bowel sounds
  kind: sign
  background: 0.01
  synonyms: [absent bowel sounds, hypoactive bowel sounds, silent abdomen, sluggish bowel sounds]
  denials: [normal bowel sounds, normoactive bowel sounds]

succussion_splash:
  name: Succussion splash
  kind: sign
  background: 0.0006
  synonyms: [splashing sound over stomach, gastric splash]

visible_peristalsis:
  name: Visible peristalsis
  kind: sign
  background: 0.0006
  synonyms: [peristaltic waves, visible gastric peristalsis]

abdominal_mass:
  name: Abdominal mass
  kind: sign
  background: 0.01
  hpo: HP:0031500
  synonyms: [mass in abdomen, abdominal lump, palpable mass in quadrant]

epigastric_mass:
  name: Epigastric mass
  kind: sign
  background: 0.0015
  parent: abdominal_mass
  synonyms: [upper abdominal mass, mass in epigastrium, epigastric fullness on palpation]

ruq_mass:
  name: Right upper quadrant mass
  kind: sign
  background: 0.0015
  parent: abdominal_mass
  synonyms: [RUQ mass, right hypochondrial mass]

rlq_mass:
  name: Right lower quadrant mass
  kind: sign
  background: 0.001
  parent: abdominal_mass
  synonyms: [right iliac fossa mass, RLQ mass]

olive_mass:
  name: Olive-shaped mass
  kind: sign
  background: 0.0003
  parent: abdominal_mass
  synonyms: [olive like mass, palpable olive, olive sized mass, pyloric olive]

sausage_mass:
  name: Sausage-shaped mass
  kind: sign
  background: 0.0003
  parent: abdominal_mass
  synonyms: [sausage like mass, Dance sign, cylindrical abdominal mass, oblong mass]

palpable_gallbladder:
  name: Palpable gallbladder
  kind: sign
  background: 0.0007
  synonyms: [Courvoisier sign, nontender enlarged gallbladder, nontender distended gallbladder]

abdominal_wall_mass:
  name: Abdominal wall mass
  kind: sign
  background: 0.0005
  hpo: HP:6000171
  synonyms: [Carnett sign, Fothergill sign, rectus muscle haematoma]

cullen_grey_turner_sign:
  name: Cullen or Grey Turner sign
  kind: sign
  background: 0.0006
  synonyms: [Cullen sign, Grey Turner sign, periumbilical ecchymosis, flank ecchymosis, periumbilical bruising,
    flank bruising, bluish discoloration around umbilicus]

abdominal_wall_bruising:
  name: Abdominal wall bruising
  kind: sign
  background: 0.0015
  synonyms: [abdominal ecchymosis, bruising over abdomen, ecchymosis upper quadrant, bruise on epigastrium]

umbilical_nodule:
  name: Sister Mary Joseph nodule
  kind: sign
  background: 0.0002
  synonyms: [periumbilical nodule, umbilical nodule]

groin_lump:
  name: Groin lump
  kind: sign
  background: 0.004
  synonyms: [groin bulge, inguinal bulge, groin mass, inguinal mass, groin swelling, inguinal swelling]

above_inguinal_ligament:
  name: Bulge above the inguinal ligament
  kind: sign
  background: 0.0008
  parent: groin_lump
  synonyms: [mass above inguinal ligament, bulge in inguinal canal, lateral to inferior epigastric,
    medial to inferior epigastric, superficial inguinal ring, deep inguinal ring, bulge extends into scrotum]

below_inguinal_ligament:
  name: Lump below the inguinal ligament
  kind: sign
  background: 0.0004
  parent: groin_lump
  synonyms: [mass below inguinal ligament, inferior to inguinal ligament, inferolateral to pubic tubercle,
    femoral canal, upper thigh bulge, medial to femoral vein]

cough_impulse:
  name: Cough impulse
  kind: sign
  background: 0.002
  synonyms: [bulge with coughing, bulge with straining, bulge with Valsalva, protrudes when crying,
    enlarges with coughing, bulge on standing, disappears lying down, mass increases with coughing]

reducible_lump:
  name: Reducible lump
  kind: sign
  background: 0.002
  synonyms: [reducible, can be pushed back, reduces spontaneously, manually reduced]

irreducible_lump:
  name: Irreducible lump
  kind: sign
  background: 0.001
  synonyms: [irreducible, nonreducible, non reducible, cannot be reduced, not reducible, incarcerated hernia]

umbilical_bulge:
  name: Umbilical bulge
  kind: sign
  background: 0.0015
  synonyms: [umbilical protrusion, umbilical swelling, protruding umbilicus, umbilical mass, bulge at navel]

incisional_bulge:
  name: Bulge at a surgical scar
  kind: sign
  background: 0.0005
  synonyms: [bulge at incision, fascial defect, midline abdominal bulge, swelling at scar, ventral bulge]

haemorrhoids_seen:
  name: Haemorrhoids seen
  kind: sign
  background: 0.004
  synonyms: [piles, dilated anal veins, bluish perianal nodule, purple perianal mass, engorged anal cushions]

anal_tear:
  name: Anal tear
  kind: sign
  background: 0.001
  synonyms: [posterior midline tear, sentinel pile, tear in anoderm, fissure posterior midline, tear in anal mucosa,
    linear tear anal canal]

perianal_swelling:
  name: Perianal swelling
  kind: sign
  background: 0.001
  synonyms: [fluctuant perianal mass, perianal induration, perianal erythema, tender mass near anus, perirectal mass,
    perianal lump]

perianal_fistula:
  name: Perianal fistula
  kind: sign
  background: 0.001
  synonyms: [external opening near anus, fistulous tract anal, perianal sinus, anal skin tags, perianal skin tags,
    perianal opening, perianal disease]

natal_cleft_lesion:
  name: Natal cleft sinus
  kind: sign
  background: 0.0005
  synonyms: [natal cleft, gluteal cleft swelling, intergluteal mass, sacrococcygeal swelling, midline pits,
    intergluteal cleft, tender mass over coccyx, sacrococcygeal sinus]

prolapsing_anal_mass:
  name: Mass protruding from the anus
  kind: sign
  background: 0.001
  synonyms: [tissue protruding from anus, prolapsing anal mass, protruding rectal mass, anal protrusion,
    lump comes out with defecation]

concentric_rectal_folds:
  name: Concentric mucosal rings
  kind: sign
  background: 0.0002
  parent: prolapsing_anal_mass
  synonyms: [concentric mucosal folds, full thickness rectal protrusion, circumferential rectal folds]

anal_mass:
  name: Anal mass
  kind: sign
  background: 0.0008
  synonyms: [anal lump, ulcerated anal lesion, mass at anal verge, anal canal mass, anal ulcer]

rectal_mass:
  name: Rectal mass
  kind: sign
  background: 0.001
  synonyms: [mass on digital rectal examination, mass in rectum, rectal tumour]

faecal_loading:
  name: Faecal loading
  kind: sign
  background: 0.003
  synonyms: [hard stool in rectum, impacted stool, stool in rectal vault, large stool burden, palpable stool,
    faecal mass, faecaloma, stool filled colon]

empty_rectum:
  name: Empty rectum
  kind: sign
  background: 0.0015
  synonyms: [empty rectal vault, empty rectal ampulla, no stool in rectum]

squirt_sign:
  name: Explosive stool after rectal examination
  kind: sign
  background: 0.0002
  synonyms: [squirt sign, blast sign, expulsion of gas and stool, explosive release of stool, explosive expulsion,
    gush of stool, tight anal sphincter]

spider_naevi:
  name: Spider naevi
  kind: sign
  background: 0.005
  synonyms: [spider angiomas, spider angiomata, spider telangiectasias, spider nevus]

palmar_erythema:
  name: Palmar erythema
  kind: sign
  background: 0.004
  synonyms: [red palms, liver palms]

caput_medusae:
  name: Caput medusae
  kind: sign
  background: 0.002
  hpo: HP:0025203
  synonyms: [dilated abdominal veins, dilated periumbilical veins, distended abdominal wall veins,
    prominent abdominal veins, engorged paraumbilical veins]

asterixis:
  name: Asterixis
  kind: sign
  background: 0.003
  hpo: HP:0012164
  synonyms: [flapping tremor, liver flap, hand flap, flapping of hands]

fetor_hepaticus:
  name: Fetor hepaticus
  kind: sign
  background: 0.0005
  hpo: HP:0032142
  synonyms: [musty breath, sweet musty odour of breath]

nodular_liver:
  name: Nodular liver
  kind: sign
  background: 0.003
  synonyms: [shrunken liver, cirrhotic liver, irregular liver edge, hard liver, coarse liver echotexture,
    nodular hepatic contour, firm liver edge]

dehydration:
  name: Dehydration
  kind: sign
  background: 0.035
  hpo: HP:0001944
  synonyms: [dehydrated, dry mucous membranes, reduced skin turgor, poor skin turgor, sunken eyes, skin tenting,
    volume depletion, dry oral mucosa]
  denials: [moist mucous membranes, well hydrated]

euvolaemia:
  name: Euvolaemia
  kind: sign
  background: 0.003
  synonyms: [euvolaemic, normovolaemic, normal volume status]

kussmaul_breathing:
  name: Kussmaul breathing
  kind: sign
  background: 0.002
  parent: tachypnoea
  synonyms: [Kussmaul respiration, deep rapid breathing, deep laboured breathing, deep sighing respiration,
    rapid deep respirations]

fruity_breath:
  name: Fruity breath
  kind: sign
  background: 0.0012
  synonyms: [fruity odour, acetone breath, ketotic breath, fruity smell]

foot_ulcer:
  name: Foot ulcer
  kind: sign
  background: 0.003
  synonyms: [plantar ulcer, ulcer on sole, ulcer over metatarsal head, nonhealing foot wound, toe ulcer, heel ulcer,
    neuropathic ulcer, foot wound]

probe_to_bone:
  name: Probe to bone
  kind: sign
  background: 0.0003
  synonyms: [ulcer probes to bone, exposed bone in ulcer]

goitre:
  name: Goitre
  kind: sign
  background: 0.008
  hpo: HP:0000853
  synonyms: [enlarged thyroid, thyromegaly, thyroid swelling, thyroid fullness]
  denials: [normal sized thyroid, thyroid not palpable]

diffuse_goitre:
  name: Diffuse goitre
  kind: sign
  background: 0.003
  parent: goitre
  synonyms: [diffusely enlarged thyroid, symmetrically enlarged thyroid, smooth goitre, diffuse thyromegaly,
    uniformly enlarged thyroid]

multinodular_goitre:
  name: Multinodular goitre
  kind: sign
  background: 0.0012
  hpo: HP:0005987
  parent: goitre
  synonyms: [multiple thyroid nodules, nodular goitre, multinodular thyroid, lumpy thyroid,
    irregularly enlarged thyroid]

thyroid_nodule:
  name: Thyroid nodule
  kind: sign
  background: 0.004
  hpo: HP:0025388
  synonyms: [thyroid mass, thyroid lump, nodule in thyroid lobe, solitary cervical nodule moves with swallowing]

hard_thyroid:
  name: Hard fixed thyroid
  kind: sign
  background: 0.0006
  synonyms: [rock hard thyroid, woody thyroid, stony hard goitre, hard thyroid, fixed thyroid mass, hard goitre]

rapidly_growing_neck_mass:
  name: Rapidly enlarging neck mass
  kind: sign
  background: 0.0005
  synonyms: [rapidly growing neck mass, rapidly enlarging thyroid, rapidly growing neck swelling,
    rapidly enlarging goitre]

tender_thyroid:
  name: Tender thyroid
  kind: sign
  background: 0.0008
  synonyms: [tender goitre, thyroid tender to palpation, painful goitre]
  denials: [nontender thyroid, nontender goitre, painless goitre]

thyroid_bruit:
  name: Thyroid bruit
  kind: sign
  background: 0.0004
  synonyms: [bruit over thyroid, thyroid thrill]

lid_lag:
  name: Lid lag
  kind: sign
  background: 0.0015
  hpo: HP:0025605
  synonyms: [lid retraction, eyelid retraction, staring gaze, von Graefe sign, thyroid stare]

pretibial_myxoedema:
  name: Pretibial myxoedema
  kind: sign
  background: 0.0004
  hpo: HP:0200028
  synonyms: [thyroid dermopathy, indurated plaques on shins, nonpitting pretibial, thickened skin over shins,
    thyroid acropachy]

warm_moist_skin:
  name: Warm moist skin
  kind: sign
  background: 0.003
  synonyms: [warm sweaty palms, moist palms, warm velvety skin, warm moist hands]

delayed_reflex_relaxation:
  name: Delayed relaxation of reflexes
  kind: sign
  background: 0.0015
  synonyms: [slow relaxing reflexes, hung up reflexes, Woltman sign, delayed relaxation phase,
    delayed deep tendon reflexes, prolonged relaxation phase, delayed ankle jerk]

myxoedema_facies:
  name: Puffy face
  kind: sign
  background: 0.002
  hpo: HP:0500011
  synonyms: [myxoedema, facial puffiness, doughy skin]

lateral_eyebrow_loss:
  name: Loss of lateral eyebrows
  kind: sign
  background: 0.0007
  synonyms: [thinning of eyebrows, outer third of eyebrows, Queen Anne sign, sparse eyebrows]

moon_face:
  name: Moon face
  kind: sign
  background: 0.0015
  hpo: HP:0500011
  synonyms: [moon facies, round face, cushingoid, facial rounding, rounded facies]

buffalo_hump:
  name: Buffalo hump
  kind: sign
  background: 0.001
  hpo: HP:0025383
  synonyms: [dorsocervical fat pad, supraclavicular fat pads, fat pad on back of neck, posterior neck fat,
    fat deposit upper back]

purple_striae:
  name: Purple striae
  kind: sign
  background: 0.001
  synonyms: [violaceous striae, abdominal striae, purple stretch marks, wide striae, red striae, purplish striae,
    stretch marks on abdomen]

central_obesity:
  name: Central obesity
  kind: sign
  background: 0.006
  hpo: HP:0012743
  parent: obesity
  synonyms: [truncal obesity, abdominal obesity, centripetal obesity, increased waist circumference, central adiposity,
    obese trunk thin limbs]

generalised_hyperpigmentation:
  name: Generalised hyperpigmentation
  kind: sign
  background: 0.002
  hpo: HP:0007440
  parent: hyperpigmentation
  synonyms: [bronze skin, tanned skin, darkening of skin, diffuse hyperpigmentation, bronzing, skin appears tan,
    slate grey skin, darker skin, skin has darkened]

crease_hyperpigmentation:
  name: Pigmented palmar creases
  kind: sign
  background: 0.0005
  parent: generalised_hyperpigmentation
  synonyms: [hyperpigmented palmar creases, hyperpigmentation of palmar creases, buccal hyperpigmentation,
    hyperpigmentation of oral mucosa, pigmented gums, hyperpigmented knuckles, darkened skin creases,
    hyperpigmented gums]

perioral_pigmentation:
  name: Pigmented macules on the lips
  kind: sign
  background: 0.0002
  synonyms: [perioral pigmentation, hyperpigmented macules lips, mucocutaneous pigmentation, dark spots on lips,
    perioral freckles, brown macules on lips, pigmented macules buccal mucosa]

acral_enlargement:
  name: Enlarged hands and feet
  kind: sign
  background: 0.0004
  hpo: HP:0033794
  synonyms: [increased shoe size, increased ring size, rings no longer fit, spade like hands, large hands,
    shoes no longer fit, increased glove size, enlarged hands]

acromegalic_face:
  name: Acromegalic face
  kind: sign
  background: 0.0006
  synonyms: [prognathism, enlarged jaw, widely spaced teeth, coarsening of facial features,
    prominent supraorbital ridges, protruding jaw, gaps between teeth]

loss_of_body_hair:
  name: Loss of axillary and pubic hair
  kind: sign
  background: 0.0012
  synonyms: [loss of pubic hair, sparse axillary hair, decreased body hair, loss of body hair, loss of axillary hair]

chvostek_sign:
  name: Chvostek sign
  kind: sign
  background: 0.0008
  hpo: HP:0031990
  synonyms: [Chvostek, facial twitching on tapping, tapping cheek causes twitching, tapping facial nerve,
    tapping in front of ear]

trousseau_sign:
  name: Trousseau sign
  kind: sign
  background: 0.001
  hpo: HP:6000919
  parent: tetany
  synonyms: [hand spasm with cuff inflation, spasm on inflating blood pressure cuff]

short_metacarpals:
  name: Short fourth and fifth metacarpals
  kind: sign
  background: 0.0003
  hpo: HP:0010049
  synonyms: [short fourth metacarpal, shortened metacarpals, Albright hereditary osteodystrophy, knuckle dimple sign,
    short fourth and fifth digits]

mucosal_neuromas:
  name: Mucosal neuromas
  kind: sign
  background: 0.0002
  synonyms: [nodules on tongue and lips, tongue nodules, bumpy lips, ganglioneuromatosis, oral neuromas,
    papules on tongue]

tendon_xanthoma:
  name: Tendon xanthomas
  kind: sign
  background: 0.0005
  hpo: HP:0010874
  parent: xanthomas
  synonyms: [Achilles tendon xanthoma, thickened Achilles tendon, tendinous xanthoma, nodules on Achilles tendon,
    nodules on extensor tendons, tuberous xanthomas]

eruptive_xanthoma:
  name: Eruptive xanthomas
  kind: sign
  background: 0.0003
  hpo: HP:0001013
  parent: xanthomas
  synonyms: [yellow papules on buttocks, yellowish papules extensor, crops of yellow papules]

xanthelasma:
  name: Xanthelasma
  kind: sign
  background: 0.0015
  hpo: HP:0001114
  parent: xanthomas
  synonyms: [yellow plaques on eyelids, yellowish eyelid deposits, yellow papules around eyes]

corneal_arcus:
  name: Corneal arcus
  kind: sign
  background: 0.0015
  hpo: HP:0001084
  synonyms: [arcus senilis, arcus lipoides, white ring around cornea, grey ring around cornea]

lipaemia:
  name: Lipaemic serum
  kind: sign
  background: 0.0004
  synonyms: [milky plasma, creamy supernatant, lipaemia retinalis, milky blood, lactescent serum, creamy layer,
    milky serum, increased chylomicrons]

necrolytic_migratory_erythema:
  name: Necrolytic migratory erythema
  kind: sign
  background: 0.0002
  hpo: HP:0031181
  parent: rash
  synonyms: [migratory erythematous plaques, erythematous plaques with central clearing and crusting,
    migrating blistering rash, bronze indurated centre]

paroxysmal_hypertension:
  name: Paroxysmal hypertension
  kind: sign
  background: 0.0008
  parent: hypertension
  synonyms: [labile hypertension, episodic hypertension, labile blood pressure, blood pressure spikes,
    hypertensive episodes]

resistant_hypertension:
  name: Resistant hypertension
  kind: sign
  background: 0.004
  hpo: HP:0430034
  parent: hypertension
  synonyms: [refractory hypertension, hypertension despite medications, uncontrolled hypertension,
    poorly controlled hypertension, difficult to control blood pressure, blood pressure elevated despite]

worms_passed:
  name: Worms passed
  kind: sign
  background: 0.0004
  synonyms: [worms in stool, vomited worm, worms around anus, coughed up worm, white threads in stool]

exposed_bowel:
  name: Exposed bowel loops
  kind: sign
  background: 0.0002
  synonyms: [bowel protruding through abdominal wall, uncovered bowel, defect right of umbilicus, eviscerated bowel,
    free floating bowel loops]

poor_wound_healing:
  name: Poor wound healing
  kind: sign
  background: 0.003
  hpo: HP:0001058
  synonyms: [slow healing wounds, delayed wound healing, cuts heal slowly, impaired wound healing, wounds heal slowly]

coarse_hair:
  name: Coarse brittle hair
  kind: sign
  background: 0.002
  hpo: HP:0002208
  synonyms: [coarse hair, dry hair]

kayser_fleischer_rings:
  name: Kayser-Fleischer rings
  kind: sign
  background: 0.0002
  hpo: HP:0200032
  synonyms: [golden brown corneal rings, brown ring around iris, copper deposits in cornea, greenish brown ring cornea,
    brownish ring at limbus, Descemet membrane deposits, brown corneal deposits]
