# Model-written; not reviewed by a clinician.
hypertension:
  name: Hypertension
  kind: history
  background: 0.28
  hpo: HP:0000822
  synonyms: [high blood pressure, hypertensive]
  abbreviations: [HTN]
  unless_after: [pulmonary, portal, intracranial, ocular, venous]

diabetes:
  name: Diabetes
  kind: history
  background: 0.13
  synonyms: [diabetic]
  abbreviations: [DM, IDDM]
  denials: [non diabetic]

hyperlipidaemia:
  name: Hyperlipidaemia
  kind: history
  background: 0.16
  hpo: HP:0003077
  synonyms: [hypercholesterolaemia, dyslipidaemia, high cholesterol, high lipids]
  abbreviations: [HLD, HPL]

obesity:
  name: Obesity
  kind: history
  background: 0.16
  hpo: HP:0001513
  synonyms: [obese]
  denials: [non obese]
  parent: overweight

smoking:
  name: Smoking
  kind: history
  background: 0.24
  synonyms: [smoker, cigarettes, tobacco, pack year, pack a day, pack per day, ex smoker, cigar, PPD smoker,
    packs daily]
  denials: [non smoker, nonsmoker, never smoker]
  unless_after: [secondhand, passive, chewing, smokeless]

alcohol_excess:
  name: Alcohol excess
  kind: history
  background: 0.05
  synonyms: [alcohol misuse, heavy drinker, heavy drinking, heavy alcohol use, binge drinking, drinks heavily,
    drinks vodka daily, pint of vodka, bottle of whiskey, six pack daily, bottle of wine daily, excessive alcohol,
    chronic alcohol use, drinking problem, fifth of vodka, drinks every morning, bottle of vodka, pint of whiskey,
    "6 beers", "8 beers", "10 beers", "12 beers", is an alcoholic, known alcoholic, chronic alcoholic,
    recovering alcoholic, EtOH abuse, heavy EtOH]

stimulant_use:
  name: Stimulant use
  kind: history
  background: 0.012
  parent: recreational_drug_use

caffeine_excess:
  name: Energy drinks or excess caffeine
  kind: history
  background: 0.012
  synonyms: [caffeine excess, energy drinks, excess caffeine, lots of coffee]

injection_drug_use:
  name: Injection drug use
  kind: history
  background: 0.01
  parent: recreational_drug_use
  synonyms: [intravenous drug use, intravenous drug user, intravenous drug abuse, IV drug use, IV drug user,
    IV drug abuse, injects drugs, injects heroin, track marks, IV heroin, intravenous heroin, shoots up, needle marks,
    needle tracks]
  abbreviations: [IVDU, IVDA, PWID]

known_heart_failure:
  name: Heart failure
  kind: history
  background: 0.045
  hpo: HP:0001635
  synonyms: [congestive heart failure, cardiac failure, congestive cardiac failure, ventricular failure,
    Acute heart failure, Acute decompensated heart failure, Decompensated heart failure, Heart failure exacerbation,
    Cardiogenic pulmonary oedema, Acute pulmonary oedema, Left ventricular failure,
    Heart failure with reduced ejection fraction, Heart failure with preserved ejection fraction,
    Systolic heart failure, Diastolic heart failure, Left-sided heart failure]
  abbreviations: [CHF, CCF, HF, HFrEF, HFpEF]

known_cardiomyopathy:
  name: Cardiomyopathy
  kind: history
  background: 0.008
  hpo: HP:0001638

known_hypertrophic_cardiomyopathy:
  name: Hypertrophic cardiomyopathy
  kind: history
  background: 0.0015
  hpo: HP:0001639
  synonyms: [hypertrophic obstructive cardiomyopathy, Idiopathic hypertrophic subaortic stenosis]
  abbreviations: [HCM, HOCM]

known_coronary_disease:
  name: Coronary artery disease
  kind: history
  background: 0.08
  synonyms: [coronary disease, coronary heart disease, ischaemic heart disease, angina, angina pectoris, coronary stent,
    coronary bypass, coronary angioplasty, coronary artery bypass, percutaneous coronary intervention, cardiac stent]
  abbreviations: [CAD, IHD, CABG, PCI, PTCA]
  unless_after: [ludwig, ludwig's, vincent, vincent's]

previous_myocardial_infarction:
  name: Myocardial infarction
  kind: history
  background: 0.035
  hpo: HP:0001658
  parent: known_coronary_disease
  synonyms: [heart attack, Acute myocardial infarction, ST-elevation myocardial infarction, Non-ST-elevation myocardial
    infarction, Inferior myocardial infarction, Anterior myocardial infarction, Right ventricular infarction, ST-segment
    elevation myocardial infarction, Non-ST-segment elevation myocardial infarction, Non-ST elevation MI]
  abbreviations: [MI, STEMI, NSTEMI, AMI]

known_valve_disease:
  name: Valvular heart disease
  kind: history
  background: 0.02
  synonyms: [valve disease, valvular disease, leaky valve]

known_aortic_stenosis:
  name: Aortic stenosis
  kind: history
  background: 0.006
  hpo: HP:0001650
  parent: known_valve_disease
  synonyms: [aortic valve stenosis, stenotic aortic valve, reduced aortic valve area, Calcific aortic stenosis,
    raised transaortic gradient, narrowed aortic valve]

known_aortic_regurgitation:
  name: Aortic regurgitation
  kind: history
  background: 0.004
  hpo: HP:0001659
  parent: known_valve_disease
  synonyms: [aortic insufficiency, aortic incompetence, aortic valve regurgitation, aortic regurg]

known_mitral_regurgitation:
  name: Mitral regurgitation
  kind: history
  background: 0.008
  hpo: HP:0001653
  parent: known_valve_disease
  synonyms: [mitral insufficiency, mitral incompetence, mitral valve regurgitation, mild MR, moderate MR, severe MR,
    mitral regurg]

known_mitral_stenosis:
  name: Mitral stenosis
  kind: history
  background: 0.0015
  hpo: HP:0001718
  parent: known_valve_disease
  synonyms: [mitral valve stenosis, commissural fusion, fish mouth valve, hockey stick leaflet,
    reduced mitral valve area, Rheumatic mitral stenosis, Rheumatic mitral valve disease]

bicuspid_aortic_valve:
  name: Bicuspid aortic valve
  kind: history
  background: 0.003
  hpo: HP:0001647
  synonyms: [bicuspid valve, Congenital bicuspid aortic valve, Bicuspid aortic valve disease]

prosthetic_valve:
  name: Prosthetic valve
  kind: history
  background: 0.006
  synonyms: [mechanical valve, mechanical heart valve, mechanical aortic valve, mechanical mitral valve,
    bioprosthetic valve, bioprosthetic heart valve, bioprosthetic aortic valve, bioprosthetic mitral valve,
    artificial valve, artificial heart valve, artificial aortic valve, artificial mitral valve, valve replacement,
    prosthetic heart valve, prosthetic aortic valve, prosthetic mitral valve]
  abbreviations: [TAVI, TAVR, AVR, MVR]

rheumatic_fever:
  name: Rheumatic fever
  kind: history
  background: 0.003
  synonyms: [rheumatic heart disease, Acute rheumatic fever, Rheumatic carditis, Acute rheumatic carditis]

congenital_heart_disease:
  name: Congenital heart disease
  kind: history
  background: 0.005
  synonyms: [congenital heart defect]

cardiac_device:
  name: Pacemaker or defibrillator
  kind: history
  background: 0.012
  synonyms: [pacemaker, implantable defibrillator, implantable cardioverter defibrillator, pacer, paced rhythm,
    pacing leads]
  abbreviations: [AICD]

cardiac_arrest:
  name: Cardiac arrest or sudden death
  kind: history
  background: 0.004
  hpo: HP:0001695
  synonyms: [cardiac arrest, sudden death, sudden cardiac death, died suddenly, cardiopulmonary resuscitation,
    cardiopulmonary arrest, post CPR, post arrest, VF arrest, PEA arrest, out of hospital arrest, CPR in progress]
  abbreviations: [CPR, ROSC, OHCA]

known_aortic_aneurysm:
  name: Aortic aneurysm
  kind: history
  background: 0.006
  hpo: HP:0004942
  abbreviations: [AAA]

vascular_disease:
  name: Peripheral arterial disease
  kind: history
  background: 0.025
  synonyms: [peripheral vascular disease, Peripheral arterial occlusive disease, Chronic limb ischemia,
    Critical limb ischemia, Arteriosclerosis obliterans, Vascular claudication, Arterial insufficiency ulcer]
  abbreviations: [PVD]

previous_stroke:
  name: Stroke
  kind: history
  background: 0.04
  hpo: HP:0001297
  synonyms: [cerebrovascular accident]
  abbreviations: [CVA]
  unless_after: [heat, sun]

venous_thromboembolism:
  name: Venous thromboembolism
  kind: history
  background: 0.018
  synonyms: [blood clot in leg, blood clot in lung, blood clot lower extremity, clot in calf, history of blood clots]
  abbreviations: [VTE]

thrombophilia:
  name: Thrombophilia
  kind: history
  background: 0.004
  hpo: HP:0100724
  synonyms: [antiphospholipid, hypercoagulable, prothrombin gene mutation, hypercoagulability]

immobility:
  name: Immobility
  kind: history
  background: 0.025
  synonyms: [immobilised, immobilisation, bedridden, bedbound, bed rest, bed bound, plaster cast, wheelchair bound,
    confined to bed, been immobile, largely immobile, nonambulatory]

long_journey:
  name: Long journey
  kind: history
  background: 0.01
  synonyms: [long flight, long haul flight, transatlantic flight, international flight, overseas flight, hour flight,
    long car ride, long car journey, long bus ride, road trip, long distance travel, prolonged travel, long plane ride,
    hour car ride, hour drive]

recent_surgery:
  name: Recent surgery or joint replacement
  kind: history
  background: 0.04
  synonyms: [recent surgery, postoperative, post op, post operative, after surgery, hip replacement, hip arthroplasty,
    knee replacement, knee arthroplasty, recent operation, postsurgical]
  abbreviations: [POD]

cardiac_surgery:
  name: Cardiac surgery
  kind: history
  background: 0.008
  synonyms: [heart surgery, open heart surgery, sternotomy, pericardiotomy]

chest_procedure:
  name: Chest procedure or central line
  kind: history
  background: 0.007
  synonyms: [chest procedure, thoracentesis, thoracocentesis, lung biopsy, transbronchial biopsy, central line,
    central venous catheter, subclavian line]

recent_endoscopy:
  name: Upper endoscopy
  kind: history
  background: 0.012
  synonyms: [recent endoscopy, after endoscopy, oesophageal dilatation, gastroscopy]
  abbreviations: [EGD, OGD]

dental_procedure:
  name: Dental procedure
  kind: history
  background: 0.006
  synonyms: [dental work, dental extraction, dental surgery, dental cleaning, tooth extraction]

poor_dentition:
  name: Poor dentition
  kind: history
  background: 0.01
  synonyms: [poor dental hygiene, poor oral hygiene, periodontal disease, gingivitis, hole in tooth, rotten teeth]

oestrogen_use:
  name: Oestrogen use
  kind: history
  background: 0.035
  synonyms: [hormone replacement, oestrogen, conjugated estrogens, Premarin, estradiol patch,
    menopausal hormone therapy, estrogen therapy]
  abbreviations: [HRT]

pregnancy:
  name: Pregnancy
  kind: history
  background: 0.035
  synonyms: [pregnant, weeks gestation, primigravida, gravid uterus, prenatal visit, antenatal visit, primigravid,
    weeks pregnant, intrauterine gestation weeks, currently expecting]
  unless_after: [uncomplicated]

postpartum:
  name: Postpartum
  kind: history
  background: 0.007
  synonyms: [post partum, peripartum, puerperium, after giving birth, after childbirth, gave birth, recently delivered,
    after vaginal delivery, after cesarean delivery, postnatal day mother, days after delivery, weeks after delivery,
    since giving birth, puerperal, since delivering, had my baby, had a baby days ago, postnatal]

prematurity:
  name: Prematurity
  kind: history
  background: 0.008
  synonyms: [born prematurely, born preterm, preterm infant, preterm birth, preterm baby, premature infant,
    premature birth, premature baby, born at 24 weeks, born at 25 weeks, born at 26 weeks, born at 27 weeks,
    born at 28 weeks, born at 29 weeks, born at 30 weeks, born at 31 weeks, born at 32 weeks, born at 33 weeks,
    born at 34 weeks, born at 35 weeks, premature newborn, preterm neonate, preterm newborn, premature neonate,
    delivered prematurely]
  denials: [born at term, born full term, term infant, term newborn, born at 38 weeks, born at 39 weeks,
    born at 40 weeks, delivered at term]

cancer:
  name: Cancer
  kind: history
  background: 0.06
  synonyms: [malignancy, carcinoma, adenocarcinoma, metastatic, metastases, malignant tumour, malignant neoplasm,
    sarcoma]

chemotherapy:
  name: Chemotherapy
  kind: history
  background: 0.015
  synonyms: [chemo, cytotoxic therapy, induction chemotherapy, etoposide, irinotecan, topotecan, gemcitabine,
    cytarabine, fludarabine, pemetrexed, dacarbazine, temozolomide, asparaginase, FOLFOX, R CHOP, ABVD, after docetaxel,
    cycle of FOLFOX, R-CHOP, on SACT, neutropenic sepsis card]

radiotherapy:
  name: Radiotherapy
  kind: history
  background: 0.008
  synonyms: [radiation therapy, radiation treatment, chest irradiation, mediastinal irradiation, chemoradiation,
    received radiation, underwent radiation, treated with radiation, mantle radiation, external beam radiation]
  abbreviations: [XRT]

immunosuppression:
  name: Immunosuppression or transplant
  kind: history
  background: 0.035
  synonyms: [immunosuppression, immunosuppressed, immunocompromised, immunodeficiency, transplant, transplantation]
  unless_after: [hair, corneal, faecal, fecal]

hiv_infection:
  name: HIV infection
  kind: history
  background: 0.01
  parent: immunosuppression
  synonyms: [human immunodeficiency virus]
  abbreviations: [HIV]

known_asthma:
  name: Asthma
  kind: history
  background: 0.08
  hpo: HP:0002099
  synonyms: [asthmatic, reactive airway disease, Bronchial asthma, Asthma exacerbation, Acute asthma, Asthma attack,
    Acute asthma exacerbation, Status asthmaticus]

known_copd:
  name: Chronic obstructive pulmonary disease
  kind: history
  background: 0.045
  hpo: HP:0006510
  synonyms: [chronic obstructive airways disease, chronic bronchitis, COPD exacerbation, Acute exacerbation of COPD,
    Pulmonary emphysema, Centriacinar emphysema]
  abbreviations: [COPD, COAD]

known_bronchiectasis:
  name: Bronchiectasis
  kind: history
  background: 0.004
  hpo: HP:0002110
  synonyms: [bronchiectatic, dilated bronchi, dilated airways, bronchial dilatation, tram track,
    Bronchiectasis exacerbation, Non-cystic fibrosis bronchiectasis]

cystic_fibrosis:
  name: Cystic fibrosis
  kind: history
  background: 0.0015
  synonyms: [Mucoviscidosis, Cystic fibrosis of the pancreas]

known_interstitial_lung_disease:
  name: Interstitial lung disease
  kind: history
  background: 0.004
  hpo: HP:0006530
  synonyms: [fibrosing alveolitis, usual interstitial pneumonia]
  abbreviations: [ILD, UIP]

known_sarcoidosis:
  name: Sarcoidosis
  kind: history
  background: 0.002
  synonyms: [sarcoid, Pulmonary sarcoidosis, Besnier-Boeck disease, Lofgren syndrome]

known_tuberculosis:
  name: Tuberculosis
  kind: history
  background: 0.008
  synonyms: [latent tuberculosis, Pulmonary tuberculosis, Active tuberculosis, Reactivation tuberculosis,
    Primary tuberculosis, Secondary tuberculosis, Mycobacterium tuberculosis infection]
  abbreviations: [TB]

tuberculosis_exposure:
  name: Tuberculosis exposure
  kind: history
  background: 0.015
  synonyms: [TB contact, tuberculosis contact, TB exposure, exposure to TB, exposure to tuberculosis, contact with TB,
    contact with tuberculosis]

inhaler_use:
  name: Inhaler use
  kind: history
  background: 0.06
  synonyms: [inhaler]

home_oxygen:
  name: Home oxygen
  kind: history
  background: 0.007
  synonyms: [long term oxygen, domiciliary oxygen]
  abbreviations: [LTOT]

atopy:
  name: Atopy
  kind: history
  background: 0.08
  synonyms: [atopic]

airway_trigger:
  name: Allergen or other airway trigger
  kind: history
  background: 0.012
  synonyms: [allergen exposure, pollen, dust mites, cat dander, pet dander, animal dander, triggered by cold air,
    worse in cold air, exercise induced wheeze, exercise induced asthma]

anaphylaxis_trigger:
  name: Insect sting or food allergen
  kind: history
  background: 0.015
  synonyms: [insect sting, bee sting, wasp sting, stung, peanuts, shellfish, tree nuts, food allergy, nut allergy]

recurrent_chest_infections:
  name: Recurrent chest infections
  kind: history
  background: 0.01
  hpo: HP:0002783
  parent: recurrent_infections
  synonyms: [recurrent pneumonia, recurrent respiratory infections, recurrent lung infections,
    recurrent sinopulmonary infections, recurrent bronchitis, frequent chest infections,
    frequent respiratory infections]

recent_viral_illness:
  name: Recent viral illness
  kind: history
  background: 0.05
  synonyms: [viral illness, viral infection, viral prodrome, upper respiratory illness, recent cold, recent flu,
    had a cold, recent head cold, recent URTI]

sick_contact:
  name: Sick contact or daycare
  kind: history
  background: 0.07
  synonyms: [sick contact, ill contact, daycare, household contact, classmates have similar symptoms, friends have
    similar symptoms, family members similar symptoms, roommate similar symptoms, sibling similar symptoms, outbreak,
    children at school sick, attends day care, goes to day care, contacts with similar symptoms, coworkers similar
    symptoms, going round at school, going round nursery, wife also unwell, family also unwell, children also unwell]

covid_exposure:
  name: COVID exposure
  kind: history
  background: 0.006
  synonyms: [exposure to COVID, exposure to COVID 19, exposure to SARS CoV 2, exposed to COVID, exposed to COVID 19,
    exposed to SARS CoV 2, contact with COVID, contact with COVID 19, contact with SARS CoV 2, COVID contact]

unvaccinated:
  name: Unvaccinated or vaccination unknown
  kind: history
  background: 0.01
  synonyms: [unvaccinated, unimmunised, missed vaccinations, missed immunisations, incomplete vaccinations,
    incomplete immunisations, under vaccinated, not vaccinated, never vaccinated, no vaccinations, not immunized,
    has not received vaccines, refused vaccines, declined vaccination, vaccination status unknown,
    immunization records unavailable, behind on vaccines, vaccinations not up to date, immunizations not up to date,
    no immunizations]
  denials: [immunizations up to date, vaccinations up to date, vaccines up to date, fully vaccinated, fully immunized,
    immunizations current, immunizations UTD, shots up to date]

asbestos_exposure:
  name: Asbestos or a trade exposed to it
  kind: history
  background: 0.005
  hpo: HP:4000111
  synonyms: [asbestos exposure, asbestos, shipyard, shipbuilding, pipe fitter, insulation worker]

mineral_dust_exposure:
  name: Mineral dust or a trade exposed to it
  kind: history
  background: 0.004
  synonyms: [mineral dust exposure, silica, sandblasting, sandblaster, quarry, foundry, stonemason, miner]

organic_dust_exposure:
  name: Bird or mould exposure
  kind: history
  background: 0.004
  synonyms: [organic dust exposure, pigeons, parrots, bird keeper, bird breeder, bird fancier, bird droppings,
    keeps birds, mouldy hay, moldy hay, mould exposure, mold exposure]

pneumotoxic_drug:
  name: Pneumotoxic drug
  kind: history
  background: 0.01

aspiration_risk:
  name: Aspiration risk
  kind: history
  background: 0.012
  synonyms: [witnessed aspiration, tube feeding, PEG tube, gastrostomy tube, coughs while eating, aspirated food,
    aspirated vomit, aspiration event, chokes on food]

dementia:
  name: Dementia
  kind: history
  background: 0.025
  hpo: HP:0000726
  parent: cognitive_decline
  synonyms: [major neurocognitive disorder, demented]

care_home_resident:
  name: Nursing or care home
  kind: history
  background: 0.02
  synonyms: [nursing home, care home, long term care facility, care home resident, assisted living,
    skilled nursing facility]
  abbreviations: [SNF]

small_object_exposure:
  name: Playing with or eating small objects
  kind: history
  background: 0.002
  synonyms: [playing with small objects, playing with small toys, playing with beads, playing with coins,
    eating peanuts, eating nuts, eating popcorn]

trauma:
  name: Trauma
  kind: history
  background: 0.07
  synonyms: [motor vehicle accident, motor vehicle collision, motor vehicle crash, car accident, car crash,
    road traffic accident, road traffic collision, assaulted, fell off, fell down, after a fall, injury, injured,
    motorcycle accident, bicycle accident, high energy trauma, high energy mechanism, high energy impact]
  abbreviations: [MVA, MVC, RTA]
  unless_after: [kidney, renal, liver, lung, myocardial, anoxic, ischemic, reperfusion, self]

chest_trauma:
  name: Chest trauma
  kind: history
  background: 0.008
  parent: trauma
  synonyms: [chest injury, chest wall trauma, blow to the chest, trauma to the chest, injury to the chest,
    shot in the chest, hit in the chest, kicked in the chest, thoracic trauma, gunshot wound chest, stab wound chest,
    hit steering wheel, struck steering wheel]

physical_strain:
  name: Physical strain
  kind: history
  background: 0.025
  synonyms: [heavy lifting, lifting weights, lifting heavy, lifting boxes, weightlifting, strenuous exercise,
    strenuous activity, moving furniture]

emotional_stress:
  name: Emotional stress
  kind: history
  background: 0.04
  synonyms: [stressful, under stress, after an argument, during an argument, stress at work, stressor, lot of stress,
    overwhelmed, feels stressed, stressed out, is stressed, often stressed, life stress, psychosocial stress,
    financial stress]

anxiety_disorder:
  name: Anxiety disorder
  kind: history
  background: 0.06

known_reflux:
  name: Gastro-oesophageal reflux disease
  kind: history
  background: 0.09
  synonyms: [gastroesophageal reflux, gastro oesophageal reflux, acid reflux, Gastroesophageal reflux disease,
    Reflux oesophagitis, reflux disease]
  abbreviations: [GERD, GORD]

chronic_kidney_disease:
  name: Chronic kidney disease
  kind: history
  background: 0.05
  hpo: HP:0012622
  synonyms: [chronic renal failure, chronic renal insufficiency, end stage renal disease]
  abbreviations: [CKD, CKD2, CKD3, CKD3a, CKD3b, CKD4, CKD5, ESRD, ESKD, CRI]

liver_disease:
  name: Liver disease
  kind: history
  background: 0.015
  synonyms: [portal hypertension, chronic hepatitis, cirrhotic, hepatic failure]

hyperthyroidism:
  name: Hyperthyroidism
  kind: history
  background: 0.008
  hpo: HP:0000836
  synonyms: [thyrotoxicosis, overactive thyroid, Primary hyperthyroidism, hyperthyroid, thyrotoxic]

sleep_apnoea:
  name: Sleep apnoea
  kind: history
  background: 0.025
  hpo: HP:0010535
  synonyms: [obstructive sleep apnoea, Obstructive sleep apnea syndrome, Obstructive sleep apnea-hypopnea syndrome]
  abbreviations: [OSA]

connective_tissue_disease:
  name: Connective tissue disease
  kind: history
  background: 0.018
  synonyms: [collagen vascular disease]

sickle_cell_disease:
  name: Sickle cell disease
  kind: history
  background: 0.003
  synonyms: [sickle cell, sickle cell anaemia, Hemoglobin SS disease, HbSS disease, Homozygous sickle cell disease,
    Hemoglobin SC disease, Drepanocytosis]
  abbreviations: [HbSS]

osteoporosis:
  name: Osteoporosis
  kind: history
  background: 0.03
  hpo: HP:0000939
  synonyms: [osteoporotic, Postmenopausal osteoporosis, Senile osteoporosis, Primary osteoporosis,
    Glucocorticoid-induced osteoporosis]

carpal_tunnel_syndrome:
  name: Carpal tunnel syndrome
  kind: history
  background: 0.008
  synonyms: [carpal tunnel, Median nerve entrapment, Median neuropathy at the wrist, Median nerve compression]

plasma_cell_disorder:
  name: Plasma cell disorder
  kind: history
  background: 0.003
  synonyms: [monoclonal gammopathy, plasma cell dyscrasia]

diuretic_use:
  name: Loop diuretic
  kind: history
  background: 0.05
  parent: diuretic
  synonyms: [furosemide, frusemide, bumetanide, torsemide, torasemide, Lasix, water pills, ethacrynic acid, Bumex,
    Demadex]

rate_slowing_drug:
  name: Beta blocker
  kind: history
  background: 0.1
  synonyms: [metoprolol, bisoprolol, atenolol, carvedilol, propranolol, labetalol, nadolol, nebivolol, esmolol, timolol,
    Lopressor, Toprol, Coreg, Inderal, Tenormin, beta adrenergic blocker, beta blockade]

anticoagulant_use:
  name: Anticoagulant use
  kind: history
  background: 0.05
  synonyms: [anticoagulant, anticoagulated, blood thinner]

qt_prolonging_drug:
  name: QT-prolonging drug
  kind: history
  background: 0.015
  synonyms: [sotalol, dofetilide, ibutilide, Tikosyn, Betapace, droperidol, domperidone]

missed_medication:
  name: Missed medication
  kind: history
  background: 0.02
  synonyms: [ran out of medication, ran out of tablets, run out of medication, run out of tablets, missed doses,
    nonadherence, nonadherent, noncompliance, noncompliant, non adherence, non compliance, stopped taking,
    not taking medications as prescribed, skips doses, poor adherence, poor compliance, forgets medication]

sepsis:
  name: Sepsis
  kind: history
  background: 0.02
  hpo: HP:0100806
  synonyms: [septicaemia, Severe sepsis, Bacterial sepsis, Urosepsis, Gram-negative sepsis, is septic, was septic,
    became septic]

critical_illness:
  name: Critical illness or its support
  kind: history
  background: 0.012
  synonyms: [critical illness, massive transfusions, multiple transfusions, mechanical ventilation]

family_coronary_disease:
  name: Family history of coronary disease
  kind: history
  background: 0.1
  family_of: known_coronary_disease

family_sudden_death:
  name: Family history of sudden death
  kind: history
  background: 0.006
  family_of: cardiac_arrest

family_asthma:
  name: Family history of asthma
  kind: history
  background: 0.05
  family_of: known_asthma

family_atopy:
  name: Family history of atopy
  kind: history
  background: 0.05
  family_of: atopy

family_thromboembolism:
  name: Family history of thromboembolism
  kind: history
  background: 0.012
  family_of: venous_thromboembolism

family_cardiomyopathy:
  name: Family history of cardiomyopathy
  kind: history
  background: 0.003
  family_of: known_cardiomyopathy

family_hypertrophic_cardiomyopathy:
  name: Family history of hypertrophic cardiomyopathy
  kind: history
  background: 0.001
  family_of: known_hypertrophic_cardiomyopathy

family_tuberculosis:
  name: Family history of tuberculosis
  kind: history
  background: 0.004
  family_of: known_tuberculosis

recent_myocardial_infarction:
  name: Recent myocardial infarction
  kind: history
  background: 0.004
  parent: previous_myocardial_infarction
  synonyms: [days after myocardial infarction, weeks after myocardial infarction, myocardial infarction days ago,
    myocardial infarction weeks ago, heart attack weeks ago, recent heart attack, post infarction,
    hospitalised myocardial infarction, admitted myocardial infarction, recent MI]

arterial_catheterisation:
  name: Arterial catheterisation
  kind: history
  background: 0.006
  synonyms: [cardiac catheterisation, coronary catheterisation, femoral access, femoral artery puncture,
    underwent angiography, underwent angioplasty, stent placement, after coronary angiography, cardiac cath,
    heart catheterisation]
  unless_after: [ureteral, biliary, esophageal]

recent_sore_throat:
  name: Recent or recurrent throat infection
  kind: history
  background: 0.008
  synonyms: [recent throat infection, sore throat weeks ago, throat infection weeks ago, recent sore throat,
    recent pharyngitis, strep throat weeks ago, untreated pharyngitis, sore throat last month, sore throat month ago,
    recurrent sore throats, throat infection, pharyngitis weeks ago, recent tonsillitis]

arteriovenous_fistula:
  name: Arteriovenous fistula
  kind: history
  background: 0.002
  hpo: HP:0004947
  synonyms: [AV fistula, dialysis fistula, thrill and bruit]

node_dissection:
  name: Lymph node dissection
  kind: history
  background: 0.002
  synonyms: [axillary dissection, lymphadenectomy, axillary clearance, radical mastectomy]

deceleration_injury:
  name: High-speed collision
  kind: history
  background: 0.008
  parent: trauma
  synonyms: [rapid deceleration, head on collision, high speed motor vehicle, unrestrained driver, ejected from vehicle,
    high speed crash]

ventilated:
  name: Intubated or ventilated
  kind: history
  background: 0.012
  parent: critical_illness
  synonyms: [intubated, endotracheal intubation, on ventilator, positive pressure ventilation, recently extubated,
    after extubation, endotracheal tube, ET tube]

in_hospital_onset:
  name: Current or recent hospital stay
  kind: history
  background: 0.04
  synonyms: [days after admission, recently hospitalised, intensive care unit stay, recently discharged, onset in
    hospital]

aspirin_sensitivity:
  name: Aspirin sensitivity
  kind: history
  background: 0.001
  synonyms: [wheezing after aspirin, wheezing after ibuprofen, aspirin allergy, NSAID hypersensitivity,
    dyspnea after aspirin, wheezing after NSAID]

voice_overuse:
  name: Heavy voice use
  kind: history
  background: 0.002
  synonyms: [voice overuse, singer, vocal strain, vocal abuse, voice strain, after shouting, after cheering,
    after yelling]

bruxism:
  name: Bruxism
  kind: history
  background: 0.002
  hpo: HP:0003763
  synonyms: [teeth grinding, jaw clenching, worn teeth, clenches teeth]

chewing_tobacco:
  name: Chewing tobacco
  kind: history
  background: 0.002
  synonyms: [betel nut, smokeless tobacco, snuff, areca nut, betel quid]

dentures:
  name: Dentures
  kind: history
  background: 0.006
  synonyms: [dental prosthesis]

recurrent_sinusitis:
  name: Recurrent sinusitis
  kind: history
  background: 0.005
  hpo: HP:0011108
  parent: recurrent_sinopulmonary_infections
  synonyms: [recurrent sinus infections, frequent sinus infections, repeated sinusitis, multiple episodes sinusitis]

loud_noise_exposure:
  name: Loud noise exposure
  kind: history
  background: 0.004
  synonyms: [loud music, loud machinery, noisy workplace, gunfire, rock concerts, occupational noise]

recurrent_ear_infections:
  name: Recurrent ear infections
  kind: history
  background: 0.006
  hpo: HP:0410018
  parent: recurrent_sinopulmonary_infections
  synonyms: [recurrent otitis media, frequent ear infections, tympanostomy tubes, grommets, multiple ear infections,
    multiple episodes otitis media, recurrent otitis]

ear_water_or_swab:
  name: Swimming or objects in the ear
  kind: history
  background: 0.006
  synonyms: [cotton swabs, swim team, swimming lessons, swimmer, hearing aid, ear irrigation, cotton buds,
    water in the ear]

coal_exposure:
  name: Coal dust exposure
  kind: history
  background: 0.001
  parent: mineral_dust_exposure
  synonyms: [coal miner, coal mine, coal dust]

family_hearing_loss:
  name: Family history of hearing loss
  kind: history
  background: 0.006
  family_of: hearing_loss

abdominal_surgery:
  name: Abdominal surgery
  kind: history
  background: 0.08
  synonyms: [laparotomy, appendectomy, appendicectomy, abdominal surgical scar, laparoscopic surgery,
    abdominal operation, abdominal hysterectomy, hernia repair, postoperative adhesions]

bowel_resection:
  name: Bowel resection
  kind: history
  background: 0.005
  parent: abdominal_surgery
  synonyms: [colectomy, hemicolectomy, sigmoidectomy, bowel anastomosis, anterior resection, colostomy, ileostomy,
    colorectal anastomosis]

ileal_resection:
  name: Ileal resection
  kind: history
  background: 0.001
  parent: bowel_resection
  synonyms: [ileocaecal resection, resection of terminal ileum, ileocolic resection, short bowel]

cholecystectomy:
  name: Cholecystectomy
  kind: history
  background: 0.015
  parent: abdominal_surgery
  synonyms: [gallbladder removed, gallbladder surgery]

gastric_surgery:
  name: Gastric surgery
  kind: history
  background: 0.005
  parent: abdominal_surgery
  synonyms: [gastrectomy, gastric bypass, Roux en Y, bariatric surgery, Billroth, vagotomy, gastrojejunostomy,
    weight loss surgery]

recent_ercp:
  name: Endoscopic retrograde cholangiopancreatography
  kind: history
  background: 0.001
  synonyms: [biliary stent, biliary sphincterotomy]
  abbreviations: [ERCP]

thyroid_surgery:
  name: Thyroid or neck surgery or ablation
  kind: history
  background: 0.003
  synonyms: [thyroid or parathyroid surgery, thyroidectomy, parathyroidectomy, neck surgery, thyroid surgery,
    radioiodine ablation, radioactive iodine therapy]

neck_irradiation:
  name: Neck irradiation
  kind: history
  background: 0.001
  parent: radiotherapy
  synonyms: [childhood radiation exposure, neck radiotherapy, neck radiation therapy, received radiation neck]

pelvic_irradiation:
  name: Pelvic irradiation
  kind: history
  background: 0.001
  parent: radiotherapy
  synonyms: [radiation for prostate cancer, radiation for cervical cancer, brachytherapy, pelvic radiotherapy,
    pelvic radiation therapy, received pelvic radiation]

pituitary_surgery:
  name: Pituitary surgery or cranial irradiation
  kind: history
  background: 0.0008
  synonyms: [pituitary surgery, transsphenoidal, hypophysectomy, pituitary irradiation, cranial irradiation]

abdominal_trauma:
  name: Abdominal trauma
  kind: history
  background: 0.004
  parent: trauma
  synonyms: [blow to abdomen, abdominal injury, kicked in abdomen, hit in abdomen, struck in abdomen,
    punched in abdomen, handlebar injury, onto handlebars]

iodine_deficient_diet:
  name: Iodine deficiency
  kind: history
  background: 0.0005
  synonyms: [low iodine diet, noniodised salt, low urinary iodine]

steroid_withdrawal:
  name: Steroid withdrawal or taper
  kind: history
  background: 0.001
  synonyms: [steroid withdrawal, stopped prednisone, discontinued steroids, ran out of prednisone,
    stopped corticosteroids, steroid taper, discontinued prednisone, stopped hydrocortisone]

pill_without_water:
  name: Pills taken dry or lying down
  kind: history
  background: 0.0003
  synonyms: [pills taken without water, takes pills at bedtime, lies down after taking pills, swallows pills dry,
    tablets with little water]

known_autoimmune_disease:
  name: Autoimmune disease
  kind: history
  background: 0.012
  hpo: HP:0002960
  synonyms: [autoimmune disorder, autoimmune condition]

poor_glycaemic_control:
  name: Poorly controlled diabetes
  kind: history
  background: 0.012
  parent: diabetes
  synonyms: [uncontrolled diabetes, poor glycaemic control, missed insulin, ran out of insulin, uncontrolled DM,
    poorly controlled blood sugars]

family_thyroid_cancer:
  name: Family history of thyroid cancer
  kind: history
  background: 0.001
  family_of: known_thyroid_cancer

family_thyroid_disease:
  name: Family history of thyroid disease
  kind: history
  background: 0.01
  family_of: known_thyroid_disease

known_thyroid_cancer:
  name: Thyroid cancer
  kind: history
  background: 0.002
  parent: cancer
  synonyms: [thyroid carcinoma]

known_thyroid_disease:
  name: Thyroid disease
  kind: history
  background: 0.04
  synonyms: [thyroid disorder, thyroid problem, thyroid condition]

analgesic_overuse:
  name: Frequent analgesic use
  kind: history
  background: 0.002
  synonyms: [daily analgesics, daily painkillers, analgesic overuse, daily triptan, medication overuse]

lumbar_puncture_history:
  name: Spinal or epidural puncture
  kind: history
  background: 0.003
  synonyms: [recent dural puncture, spinal anaesthesia, epidural anaesthesia, epidural analgesia, epidural catheter,
    after lumbar puncture, epidural injection, neuraxial anaesthesia]

head_injury:
  name: Head injury
  kind: history
  background: 0.012
  parent: trauma
  synonyms: [head trauma, hit head, struck head, blow to head, bumped head, scalp haematoma, traumatic brain injury,
    head strike, helmet to helmet, struck temple, banged head, knocked head, whacked head]
  abbreviations: [TBI]

spinal_injury:
  name: Neck or back injury or manipulation
  kind: history
  background: 0.003
  parent: trauma
  synonyms: [spinal injury, neck injury, neck trauma, back injury, hyperextension injury, diving accident,
    stab wound back, chiropractic manipulation, neck manipulation, chiropractic adjustment]

poor_levodopa_response:
  name: Poor response to levodopa
  kind: history
  background: 0.0002
  synonyms: [no response to levodopa, unresponsive to levodopa, levodopa did not help, no improvement with levodopa]

nerve_compression_history:
  name: Prolonged pressure on a nerve
  kind: history
  background: 0.001
  synonyms: [arm draped over chair, leg crossing, crosses legs, leaning on elbows, tight belt, tight pants,
    slept on arm, axillary crutches]

seizure_trigger:
  name: Sleep deprivation or strobe lights
  kind: history
  background: 0.004
  synonyms: [sleep deprivation, all nighter, strobe lights, missed a night of sleep]

rapid_sodium_correction:
  name: Sodium correction or hypertonic saline
  kind: history
  background: 0.0002
  synonyms: [rapid correction of sodium, hypertonic saline, sodium corrected rapidly, "3% saline",
    correction of hyponatraemia]

high_myopia:
  name: Myopia
  kind: history
  background: 0.006
  hpo: HP:0000545
  synonyms: [nearsighted, short sighted, myopic, nearsightedness, Short-sightedness, Myopic refractive error]

eye_trauma:
  name: Eye injury
  kind: history
  background: 0.002
  parent: trauma
  synonyms: [eye trauma, hit in eye, poked in eye, ocular trauma, punched in eye, struck eye, flew into eye,
    blow to eye]

eye_chemical_exposure:
  name: Chemical splash to the eye
  kind: history
  background: 0.0003
  synonyms: [splashed in eye, alkali eye, bleach eye, chemical in eye, lime in eye, cement in eye, mortar in eye,
    plaster in eye, acid in eye, drain cleaner in eye, oven cleaner in eye, ammonia in eye, caustic soda in eye]

ultraviolet_eye_exposure:
  name: Ultraviolet exposure of the eyes
  kind: history
  background: 0.0003
  synonyms: [snow glare, arc flash, welding without goggles, skiing without goggles, welding without eye protection]

contact_lens_use:
  name: Contact lens use
  kind: history
  background: 0.004
  synonyms: [contact lenses, wears contacts, sleeps in contacts]

eye_surgery:
  name: Eye surgery
  kind: history
  background: 0.004
  synonyms: [cataract surgery, cataract extraction, intravitreal injection, intraocular lens implant, vitrectomy,
    phacoemulsification, LASIK]

family_migraine:
  name: Family history of migraine
  kind: history
  background: 0.01
  family_of: dx.migraine

family_chorea:
  name: Family history of involuntary movements
  kind: history
  background: 0.0003
  family_of: involuntary_movements

family_muscle_weakness:
  name: Family history of muscle weakness
  kind: history
  background: 0.001
  family_of: muscle_weakness

family_vision_loss:
  name: Family history of vision loss
  kind: history
  background: 0.002
  family_of: vision_loss

itchy_contacts:
  name: Contacts with itch
  kind: history
  background: 0.001
  synonyms: [family members itching, similar rash household, sibling similar rash, partner itching,
    roommate similar rash]

sun_exposure:
  name: Sun exposure
  kind: history
  background: 0.012
  synonyms: [tanning bed, works outdoors, outdoor worker, sunbathing, sun damaged skin, lifeguard, ultraviolet exposure,
    solar elastosis, asleep on the beach]

fair_skin:
  name: Fair skin or hair
  kind: history
  background: 0.005
  hpo: HP:0007513
  synonyms: [fair skin, light skinned, fair complexion, red hair, freckles]

contact_allergen:
  name: Contact allergen
  kind: history
  background: 0.008
  synonyms: [poison ivy, poison oak, nickel, new jewelry, new cosmetic, new detergent, new soap, hair dye, new lotion,
    latex gloves, new watch, belt buckle, new perfume]

skin_irritant_exposure:
  name: Skin irritant exposure
  kind: history
  background: 0.003
  synonyms: [wet work, cleaning products, frequent handwashing, harsh soaps, cleaning chemicals, works as dishwasher,
    hands in bleach, cleaning job]

skin_break:
  name: Break in the skin
  kind: history
  background: 0.015
  synonyms: [laceration, abrasion, cut finger, cut hand, cut foot, cut leg, open wound, splinter, scraped knee, scraped
    leg, scraped arm, skin tear, sliced finger, sliced hand, sliced palm, sliced thumb, gash, graze, scraped shin,
    gaping wound, cut thumb, cut forehead, cut chin]
  unless_after: [liver, splenic, renal, hepatic, corneal, perineal, cervical, vaginal]

shaving_or_hot_tub:
  name: Shaving or hot tub
  kind: history
  background: 0.002
  synonyms: [shaving, hot tub, whirlpool, jacuzzi, bikini waxing]

shared_sports_facilities:
  name: Wrestling or shared sports facilities
  kind: history
  background: 0.002
  synonyms: [shared sports facilities, locker room, communal showers, wrestler, wrestling, gym showers]

fall:
  name: Fall
  kind: history
  background: 0.025
  hpo: HP:0002527
  parent: trauma
  synonyms: [ground level fall, fell on, fell onto, fell while, fell at home, slipped on ice, slipped and fell,
    tripped and fell, mechanical fall, took a tumble]
  unless_after: [to, eventually, difficulty, trouble, this, last, pressure]

fall_on_outstretched_hand:
  name: Fall on an outstretched hand
  kind: history
  background: 0.002
  parent: fall
  synonyms: [outstretched hand, outstretched arm, landed on hand, outstretched wrist]
  abbreviations: [FOOSH]

sports_activity:
  name: Sport
  kind: history
  background: 0.02
  synonyms: [soccer, football, basketball, skiing, rugby, volleyball, hockey, gymnast, lacrosse, baseball, dancer]

running:
  name: Running training
  kind: history
  background: 0.006
  synonyms: [runner, cross country, jogging, track team, increased training, increased mileage, basic training]

repetitive_use:
  name: Repetitive use or racket sport
  kind: history
  background: 0.006
  synonyms: [repetitive use, repetitive motion, tennis, repetitive lifting, repetitive gripping, golfer, plays golf,
    keyboard work, typing at computer, overuse injury]

kneeling:
  name: Kneeling or leaning
  kind: history
  background: 0.0008
  synonyms: [kneeling, carpet layer, tiler]

twisting_injury:
  name: Twisting injury
  kind: history
  background: 0.003
  parent: trauma
  synonyms: [twisted knee, pivoting, planted foot, sudden deceleration knee, twisting knee landing]

inversion_injury:
  name: Ankle inversion injury
  kind: history
  background: 0.001
  parent: trauma
  synonyms: [twisted ankle, rolled ankle, inverted foot, inverted ankle, inversion injury]

direct_blow:
  name: Direct blow
  kind: history
  background: 0.004
  parent: trauma
  synonyms: [tackled, struck knee, blow to knee, kicked leg, hit lateral knee, fell onto shoulder, landed on shoulder]

dashboard_injury:
  name: Dashboard injury
  kind: history
  background: 0.0004
  parent: trauma
  synonyms: [dashboard, fell flexed knee, blow anterior tibia]

crush_injury:
  name: Crush injury
  kind: history
  background: 0.001
  parent: trauma
  synonyms: [crushed by, crushed under, trapped under rubble, shut in door, shut in car door, trapped finger in door,
    slammed in door, hit with a hammer]

rear_end_collision:
  name: Rear-end collision
  kind: history
  background: 0.0006
  parent: trauma
  synonyms: [rear ended, car hit from behind, vehicle struck from behind]

punch_injury:
  name: Punch injury
  kind: history
  background: 0.0004
  parent: trauma
  synonyms: [fist fight, punched someone, threw a punch]

arm_pulled:
  name: Pull on the arm
  kind: history
  background: 0.0002
  synonyms: [swung by arms, lifted by hand, yanked arm, pulled by hand, grabbed arm]

fragility_fracture:
  name: Fragility fracture
  kind: history
  background: 0.003
  parent: fracture_seen
  synonyms: [pathologic fracture, low trauma fracture, fracture minor trauma, recurrent fractures,
    fracture minimal trauma]

thorn_injury:
  name: Thorn or garden exposure
  kind: history
  background: 0.0005
  parent: skin_break
  synonyms: [thorn injury, thorn, rose gardener, sphagnum moss]

drug_allergy:
  name: Drug allergy
  kind: history
  background: 0.15
  synonyms: [medication allergy, allergic to medications, penicillin allergy, allergic to penicillin, sulfa allergy,
    allergic to sulfa, codeine allergy, allergic to codeine, allergic to amoxicillin, amoxicillin allergy,
    contrast allergy]
  denials: [NKDA, NKA]

alcohol_use:
  name: Alcohol use
  kind: history
  background: 0.4
  synonyms: [drinks alcohol, alcohol consumption, alcohol intake, EtOH use, social drinker, drinks socially,
    alcoholic beverages]
  denials: [nondrinker, non drinker, teetotal]

vaping:
  name: Vaping
  kind: history
  background: 0.03
  synonyms: [e cigarettes, electronic cigarettes]

recent_illness:
  name: Recent illness
  kind: history
  background: 0.08
  synonyms: [recent infection, recently sick]

heart_disease_unspecified:
  name: Heart disease
  kind: history
  background: 0.12
  synonyms: [cardiac disease, heart problems, cardiac problems, heart condition]

kidney_disease_unspecified:
  name: Kidney disease
  kind: history
  background: 0.06
  synonyms: [kidney problems]

lung_disease_unspecified:
  name: Lung disease
  kind: history
  background: 0.08
  synonyms: [lung problems, respiratory disease]

arrhythmia_unspecified:
  name: Arrhythmia
  kind: history
  background: 0.06
  synonyms: [dysrhythmia, rhythm disturbance, abnormal heart rhythm]
  unless_after: [sinus]

tight_footwear:
  name: Tight footwear
  kind: history
  background: 0.002
  synonyms: [tight shoes, narrow shoes, high heeled shoes, ill fitting shoes]

fall_from_height:
  name: Fall from a height
  kind: history
  background: 0.003
  parent: fall
  synonyms: [fell from ladder, fell off ladder, fell from roof, fell off roof, fell from scaffolding, fell from height,
    jumped from height]

known_hepatitis:
  name: Hepatitis
  kind: history
  background: 0.015

known_viral_hepatitis:
  name: Viral hepatitis
  kind: history
  background: 0.012
  parent: known_hepatitis
  synonyms: [hepatitis panel, hepatitis serology]

known_hepatitis_b:
  name: Hepatitis B
  kind: history
  background: 0.005
  parent: known_viral_hepatitis
  synonyms: [hep B, HBV infection, hepatitis B infection]

known_sinusitis:
  name: Sinusitis
  kind: history
  background: 0.03
  synonyms: [rhinosinusitis]

known_glaucoma:
  name: Glaucoma
  kind: history
  background: 0.015

known_meningitis:
  name: Meningitis
  kind: history
  background: 0.003

known_encephalitis:
  name: Encephalitis
  kind: history
  background: 0.002

known_haemophilia:
  name: Haemophilia
  kind: history
  background: 0.002

known_gastroenteritis:
  name: Gastroenteritis
  kind: history
  background: 0.1

known_adrenal_insufficiency:
  name: Adrenal insufficiency
  kind: history
  background: 0.002
  synonyms: [hypoadrenalism, adrenocortical insufficiency]

known_thalassaemia:
  name: Thalassaemia
  kind: history
  background: 0.004
  parent: low_haemoglobin
  synonyms: [beta thalassaemia, alpha thalassaemia]

known_bipolar_disorder:
  name: Bipolar disorder
  kind: history
  background: 0.012
  synonyms: [bipolar affective disorder]

known_vasculitis:
  name: Vasculitis
  kind: history
  background: 0.004

known_gastritis:
  name: Gastritis
  kind: history
  background: 0.03

known_colitis:
  name: Colitis
  kind: history
  background: 0.012

inflammatory_bowel_disease:
  name: Inflammatory bowel disease
  kind: history
  background: 0.006
  synonyms: [IBD]

known_glomerulonephritis:
  name: Glomerulonephritis
  kind: history
  background: 0.003

known_thyroiditis:
  name: Thyroiditis
  kind: history
  background: 0.015
  parent: known_thyroid_disease

known_hyperparathyroidism:
  name: Hyperparathyroidism
  kind: history
  background: 0.006

known_diabetes_insipidus:
  name: Diabetes insipidus
  kind: history
  background: 0.002

known_muscular_dystrophy:
  name: Muscular dystrophy
  kind: history
  background: 0.002

known_personality_disorder:
  name: Personality disorder
  kind: history
  background: 0.012

known_eating_disorder:
  name: Eating disorder
  kind: history
  background: 0.008

known_neurofibromatosis:
  name: Neurofibromatosis
  kind: history
  background: 0.002

known_porphyria:
  name: Porphyria
  kind: history
  background: 0.002

known_bowel_obstruction:
  name: Bowel obstruction
  kind: history
  background: 0.008
  synonyms: [intestinal obstruction]

known_prostatitis:
  name: Prostatitis
  kind: history
  background: 0.015

known_vaginitis:
  name: Vaginitis
  kind: history
  background: 0.05
  synonyms: [vulvovaginitis]

known_keratitis:
  name: Keratitis
  kind: history
  background: 0.004

known_bursitis:
  name: Bursitis
  kind: history
  background: 0.02

known_tendinopathy:
  name: Tendinopathy
  kind: history
  background: 0.05
  synonyms: [tendinitis, tendonitis]

known_retinopathy:
  name: Retinopathy
  kind: history
  background: 0.012

known_myositis:
  name: Myositis
  kind: history
  background: 0.002

known_compartment_syndrome:
  name: Compartment syndrome
  kind: history
  background: 0.002

known_arthritis:
  name: Arthritis
  kind: history
  background: 0.1
  parent: joint_pain

routine_checkup:
  name: Attending for a check-up
  kind: history
  background: 0.04
  synonyms: [here for checkup, here for physical, routine checkup, annual checkup, health maintenance exam,
    anticipatory guidance, preventive health visit, healthy checkup, general checkup, regular checkup, periodic health
    exam, month checkup, week checkup, year checkup, month check, week check, year old check, year old checkup, month old
    check, month old checkup, week old check, month WCC, year WCC, here for WCC, preschool check, school entry check,
    developmental check, routine eye exam, complete eye exam, annual eye exam, routine eye test, complete eye examination,
    routine eye examination, routine smear, routine Pap smear, screening colonoscopy, screening mammogram, sexual health
    screen, employment medical, employment physical, insurance medical, driving medical, DOT physical, fitness to work
    assessment, donor evaluation]

immunisations_due:
  name: Immunisations due
  kind: history
  background: 0.01
  synonyms: [vaccines due, vaccinations due, shots due, here for immunisations, here for shots, routine immunisations,
    routine vaccinations, scheduled vaccines, vaccines given, immunisations given]

csf_shunt:
  name: Ventriculoperitoneal shunt
  kind: history
  background: 0.001
  synonyms: [VP shunt, ventriculoatrial shunt, ventricular shunt]

overweight:
  name: Overweight
  kind: history
  background: 0.2
